=== enter ===
> The first chamber of the Forbidden Tomb has a postcard rack. Behind the counter, a skeleton stands up so fast that she has to go back for an arm.
> "Customers," she whispers. "They said, Dagny, nobody will come, it's forbidden. Now, these are all genuine fingers of Saint Orm, and it's cheaper if you take a dozen."
Nothing here is dangerous. Dagny died rather than round a price up from ninety-nine, and has had no sale since. Play her as unbearably hopeful. She knows that south-west is grudges and south-east is beards, and that the king "says he's fine".
The bow over the counter is a real one, mislabelled as a harp. A Rascal can have it for nothing, if they promise to tell their friends.
-> DONE

=== again ===
> "Repeat business," says Dagny, and has to sit down.
-> DONE

=== haggle_works ===
> She beats herself down to nothing, and throws in a bag. The guidebook says: "Do not attempt to fight the Committee. Bathe before meeting the king. Allow two hours, or eternity."
All true. Let them also ask what lies beyond any one way, whenever they like.
-> DONE

=== haggle_fails ===
> You suggest calling it a round hundred. You had not known that a postcard rack could be swung.
-> DONE

=== fudge_works ===
> It is three centuries old and has only got stronger. You feel it go down, find the damage, and grout it.
-> DONE

=== fudge_fails ===
> "Oh, that's the display fudge," says Dagny. "That's granite. Most people stop after one bite."
-> DONE

=== death ===
> Dagny waits a decent interval, and then counts your fingers.
-> DONE
