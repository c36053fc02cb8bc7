=== enter ===
> The bridge has eleven handrails, and the handrails have handrails. There are nets, buffers, counterweights, a bell, and a machine for putting on your helmet.
> A plaque honours Saint Unn, who died insisting that somebody could have an eye out. Below it a board says DAYS SINCE LAST ACCIDENT, and a brass hand is already reaching for the zero.
Every injury here has been caused by the precautions. Everyone rolls once to get through them. Describe each blow in the soothing voice of a safety announcement.
The chasm is bottomless, but at the far left it is fourteen inches wide. Say so only if someone asks to look at it.
-> DONE

=== dodged ===
> You run across with your eyes shut, holding scissors. The bridge has no procedure for this.
> The emergency cushion goes off just behind you, and takes a piece out of the wall.
> You hold on to nothing whatever, and so nothing gets hold of you.
-> DONE

=== sprung ===
> For your comfort, a helmet is fitted. It is fitted again, harder, the other way round.
> You are rescued. You had not been in any danger, so it takes the machinery several goes.
> The net catches you, from above, at forty miles an hour. Then comes the helmet.
-> DONE

=== death ===
> You are lowered into the abyss at a safe and steady speed, with both hands on the rail.
-> DONE

=== passed ===
> At the far end a slot pushes out a card, asking how safe you felt today, from Very to Extremely. It gives one of you a paper cut.
> Behind you, with a contented click, the board goes to zero.
-> DONE

=== step_works ===
> You step over the bottomless chasm. You do not even have to hitch anything up.
It gets them past, or everyone, if the others think to follow. The bridge rings its bell at them for some time.
-> DONE

=== step_fails ===
> You would have made it easily, but for the kerb that is there to stop people tripping.
-> DONE

=== inspect_works ===
> You run a finger along a rail, and suck your teeth. The bridge, appalled, folds away everything that it has, and leaves a perfectly good plank.
-> DONE

=== inspect_fails ===
> Inspectors get the full demonstration.
-> DONE
