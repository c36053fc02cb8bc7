=== enter ===
> The shrine is a barrel. You look for the part that is not a barrel, and there is a candle on it.
> Here fell the Nine Companions, who finished their drinks at the same moment and each knew that it was not his round. It took them sixteen days to die of thirst. The tap was within reach the whole time.
A safe place. The ale is holy and excellent, and heals a die of hit points once for each character. Someone who is unhurt can save their turn, and come back.
The Nine are still here, as a faint patting of pockets. Let the party rest, and ask each drinker for a toast.
-> DONE

=== again ===
> The barrel is where you left it. Nine unseen presences look up hopefully, and then at the ceiling.
-> DONE

=== blessed ===
> It tastes of bread, thunder and being let off something.
> Your wounds close, so as not to let any out.
> You see the face of the dwarven god. He asks if you are using that stool.
> It has bits in. The bits know first aid.
-> DONE

=== pay_works ===
> The coin rings on the barrel. "Oh, I was just about to get those," say nine voices, and rise into the light.
On their way up one calls back a tip: the Committee will do anything that is properly proposed and seconded.
-> DONE

=== pay_fails ===
> "No, no, put that away, I insist," say nine voices, and break your wrist. None of them then pays.
-> DONE

=== seconds_works ===
> The barrel has never seen this distinguished stranger before, and pours a large one.
-> DONE

=== seconds_fails ===
> The bung gets you between the eyes. You are barred, in this life and the next.
-> DONE

=== death ===
> You slide under the table. It would have been your round, and the Nine are deeply impressed.
-> DONE
