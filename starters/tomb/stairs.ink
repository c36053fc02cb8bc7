// Every room needs `enter`. One with a trap needs `passed` too.

=== enter ===
> There are thirteen steps going down. The landlady was very clear that there are twelve coming up.
The seventh step exists only on weekdays. Ask the table what day it is, and look sorry whatever they say.
-> DONE

// `sprung` and `dodged` are optional. They give one line each time, until they run out.
=== sprung ===
> You put your whole weight on a rumour.
> You take the last six steps as one.
-> DONE

=== dodged ===
> You go down by the banister, like someone with no bill to settle.
-> DONE

=== passed ===
> You reach the bottom, in one order or another. Something down here smells as if it can smell you.
-> DONE
