=== enter ===
> The miners kept a canary, so that if the air went bad it would die and warn them. The air went bad, and it died, and they said that it was probably just resting. It has been trying to get the message across ever since.
> It is now twelve feet tall. It turns one empty socket towards you, fills what is left of its lungs, and says, in a voice like a mine collapsing, "TWEET."
Mister Pip is a safety officer who has been ignored for too long. He wants everyone out of this mine, and in pieces is acceptable. Say "tweet" with total seriousness, and mean something different each time.
He is still a canary. He cannot resist a mirror, and believes in night whenever it is put over him. The air has been fine for years.
-> DONE

=== hit ===
> There is an explosion of yellow feathers, and of the moths that were holding them on.
> He falls on his back with his feet in the air, checks that you are taking it in, and gets up again.
> You ring his little bell. It weighs ninety pounds, and he was under it.
-> DONE

=== hurt ===
> He picks you up and tries, expertly, to get the husk off.
> You are hit with a cuttlefish bone the size of a door.
> "WHO'S A PRETTY BOY," he booms. There is no right answer.
-> DONE

=== death ===
> You keel over. Mister Pip looks round at the others, as if to say: there, that is how it is done, and now you LEAVE.
-> DONE

=== fled ===
> You evacuate the mine. Behind you rises the cracked, astonished song of someone who has been listened to at work.
-> DONE

=== won ===
> Mister Pip sways, climbs with great dignity on to his perch, and drops off it. The floor jumps.
> One of you says that the air does seem a bit close in here. A single claw rises from the feathers, and gives a thumbs up.
-> DONE

=== cloth_works ===
> It is suddenly night. He had no idea that it was so late.
-> DONE

=== cloth_fails ===
> You have made it night in one eye. The other is having a busy day.
-> DONE

=== mirror_works ===
> There is another canary in his mine, and it looks dreadful. He attacks it with his entire face.
-> DONE

=== mirror_fails ===
> He falls in love. You are holding the object of it, and he is not gentle.
-> DONE
