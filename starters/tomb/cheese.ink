// A room with a monster needs `won`. `hit`, `hurt` and `death` are optional, and give a line at a time.

=== enter ===
> It was put here to mature, and it has. "I have been thinking," says the cheese, "about who eats whom."
Play it slow, rich and condescending. It has a horror of crackers.
-> DONE

=== hit ===
> You take off a wedge. It is even worse inside.
-> DONE

=== hurt ===
> It breathes on you.
-> DONE

=== death ===
> You are laid on a shelf, to be turned once a month.
-> DONE

// Optional: read as the party runs away.
=== fled ===
> It lets you go. It can be runny too, when it chooses.
-> DONE

=== won ===
> The cheese subsides, with notes of hazelnut and regret.
-> DONE

// Each trick in adventure.yaml may have these two, named after it.
=== cracker_works ===
> It shrinks against the wall, sweating.
-> DONE

=== cracker_fails ===
> The cracker snaps. They always do.
-> DONE
