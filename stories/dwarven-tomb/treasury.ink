=== enter ===
> Gold, to the ceiling, and every coin has a tiny label. In the middle stands a chest. It opens its lid on two rows of teeth, licks a pencil, and looks you up and down.
> "Nothing to worry about, purely routine," it says. "Those boots. Would you say that they were wholly and exclusively for adventuring?"
The Auditor eats whatever cannot be accounted for, and nobody has a receipt for their legs. It never raises its voice. Ask each player to justify one thing that they carry, just before they roll.
The books have been out by one penny since Saint Tova died rather than put it in from her own purse. The gold can be taken, but each coin needs a form.
-> DONE

=== hit ===
> You knock out a tooth. It writes the tooth off over five years.
> A hinge goes. "I shall have to put that down as wear and tear," it says, through the side of its lid.
> You catch it squarely in the arrears.
-> DONE

=== hurt ===
> It takes twenty per cent, from the thigh.
> It bites you, and then bites you again for its own records.
> It finds that you were under-bitten last year, and there is interest.
-> DONE

=== death ===
> You are found to be a loss, and carried forward.
-> DONE

=== fled ===
> "By all means," it calls. "We'll write to you." Of everything in this tomb, that is what you will lie awake about.
-> DONE

=== won ===
> The Auditor rules two neat lines under itself, and closes. The wealth of the dwarves is yours.
> You turn over the nearest label. It says: OWED TO THE ELVES. So does the next one.
-> DONE

=== penny_works ===
> It stops. It counts the whole room again, under its breath. "It balances," it says, and a look of dreadful peace comes over its lid.
-> DONE

=== penny_fails ===
> It turns out to have been a penny over. Now it is twopence.
-> DONE

=== expenses_works ===
> You claim for torches, mileage and the emotional use of a horse. It is all allowable. Something inside the chest snaps like a garter.
-> DONE

=== expenses_fails ===
> "And this lunch," it says, climbing your leg. "Who was the client?"
-> DONE
