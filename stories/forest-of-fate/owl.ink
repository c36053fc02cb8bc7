INCLUDE rules.ink
-> p635

=== p635 ===
> A court is sitting across the path. The deceased is a vole, who is not present. The coroner, a tawny owl, has established that it was done at dusk, from above, by a stranger. He stifles a small belch, and asks where you were at the time.
The owl ate the vole. Everyone suspects it, and everyone is edible. He needs a verdict before supper, and you will do. Play him as a patient and distinguished public servant, and never wink.
{ side:
- north:
    > You are put beside the jury, twelve field mice. A shrew has just proved, with diagrams, that it was done with a beak, and they have been woken for the next item. They were very taken with the widow's veil. Two have brought sandwiches and a cushion.
    Style suits: the jury has come for a performance. Wits is the lure, but the case has been proved once already, and they slept through it.
- east:
    > The exhibits are on this side. The vole left home in a waistcoat with three brass buttons. Exhibit C, a grey pellet of no known relevance, was found beneath the bench. It glints in three places.
    Wits suits: the pellet holds the buttons, and only one person sits above it. Saying so safely takes talent.
- south:
    > You wait among the witnesses, next to an unguarded gap in the hedge. The last person to use it is Exhibit D. A mole has sworn that he saw nothing, and then, when somebody dropped a worm, that he saw a tall man. The clerk has written down both.
    Guile suits: the mole can be had for a worm, and nobody checks. Speed is the lure, but the last to run for it is now an exhibit.
- west:
    > From behind the bench you can see the tip of a tail in the coroner's beak. He swallows, and then you cannot. He lets out his belt, having needed three tries to get up on the stump. The constable is a toad, and the parish ends at that birch.
    Speed suits: he is too full to fly well, and the boundary is close. Wits is the lure, but he has just swallowed your only evidence.
}
+ [Produce an alibi # skill: guile]
    { side == south: -> p636 }
    { side == west: -> p637 | -> p638 }
+ [Leave before the verdict # skill: speed]
    { side == west: -> p642 }
    { side == north: -> p643 | -> p644 }
+ [Name the murderer # skill: wits]
    { side == east: -> p648 }
    { side == south: -> p649 | -> p650 }
+ [Address the jury # skill: style]
    { side == north: -> p654 }
    { side == east: -> p655 | -> p656 }
+ [Offer the bench a tonic # item: potion]
    -> p660

=== p636 ===
> A worm changes hands. The mole deposes that you were at his house from noon onwards, playing dominoes, and that he never took his eyes off you. The coroner turns his head all the way round, and asks you to describe the house.
-> by_rank("best", -> p639, -> p640, -> p641)

=== p637 ===
> TO WRITE.
-> by_rank("second", -> p639, -> p640, -> p641)

=== p638 ===
> You state that you spent the evening at the home of a friend, who is unfortunately unable to attend. The coroner observes that there is a lot of that about. He turns his head all the way round, and asks you to describe the house.
-> by_rank("poor", -> p639, -> p640, -> p641)

=== p639 ===
> You give it a damp scullery, a loose stair and a portrait of an aunt. By the end two jurors remember dining there. The coroner apologises for detaining you, and asks privately whether you could do him one for last week.
~ earn("sly")
-> END

=== p640 ===
> You say that it was dark, and mostly underground. This describes the home of nearly everyone present. You are released, and told not to leave the forest.
~ safe()
-> END

=== p641 ===
> You mention the view. The coroner descends to examine the witness, which he does with both feet, and finds several holes. You get away during the adjournment, but by morning your description is on every tree.
~ suffer("exposed")
-> END

=== p642 ===
> You ask for a glass of water, and while it is being fetched you hurdle the constable. There is a heavy flapping behind you, and a pause, and more flapping. Then, ten yards from the parish boundary, there is no sound at all.
-> by_rank("best", -> p645, -> p646, -> p647)

=== p643 ===
> TO WRITE.
-> by_rank("second", -> p645, -> p646, -> p647)

=== p644 ===
> You bolt, by a route that takes you through the public gallery and twice round the widow. The coroner finishes his note and blots it. Ten yards from the parish boundary you look back, and the bench is empty, and there is no sound at all.
-> by_rank("folly", -> p645, -> p646, -> p647)

=== p645 ===
> You put on a spurt, and he hits the ground where you would have been. The jolt brings up a small hat. You are three parishes away, and hardly warm, before anyone has thought of a way to ask him about it.
~ earn("energetic")
-> END

=== p646 ===
> You cross the line with his claws in your collar. He is a stickler, and lets go. The record shows that the witness was excused.
~ safe()
-> END

=== p647 ===
> It is done at dusk, from above. The coroner invites the jury to note how closely your injuries resemble those of the deceased, and drops you over the boundary from a height. You proceed at a limp.
~ suffer("sluggish")
-> END

=== p648 ===
> You open Exhibit C with a twig, and lay out three buttons in a row. You ask who sits directly above the spot where it was found. "A coincidence," says the coroner. "Have you anything to connect me with this vole, whom I never met?"
-> by_rank("best", -> p651, -> p652, -> p653)

=== p649 ===
> TO WRITE.
-> by_rank("second", -> p651, -> p652, -> p653)

=== p650 ===
> Having seen none of the evidence, you gather everyone together and point at the one with the beak. It is generally felt to be in poor taste. "I take it that you have proof," says the coroner, "since I never met this vole."
-> by_rank("poor", -> p651, -> p652, -> p653)

=== p651 ===
> You remark that by all accounts the deceased was a tough and bitter individual. "On the contrary," says the coroner, "he was extremely tender." The clerk reads it back. You leave while the court is deciding who should tell him to arrest himself.
~ earn("sharp")
-> END

=== p652 ===
> You show that the vole was last seen entering a public official, and has not been seen to leave. The coroner thanks you, and records a verdict of trespass. You are free to go.
~ safe()
-> END

=== p653 ===
> He asks whether you are sure, and then whether you were sure when you said so, and where you were when you were saying it. In ten minutes you have confessed. Sentence is carried out on your ear, and you go off wondering why you did it.
~ suffer("confused")
-> END

=== p654 ===
> You grip your lapels and let a silence fall. You speak of the vole as a son, as a neighbour, as a swimmer. The sandwiches are put down. Then the widow lifts her veil and asks whether he said anything, at the end.
-> by_rank("best", -> p657, -> p658, -> p659)

=== p655 ===
> TO WRITE.
-> by_rank("second", -> p657, -> p658, -> p659)

=== p656 ===
> You launch into a speech, from a spot where the jury can see only your knees. The coroner has it noted that you seem to have known the deceased very well. At this the widow stands up, and asks whether he said anything, at the end.
-> by_rank("folly", -> p657, -> p658, -> p659)

=== p657 ===
> "Madam, I was not there," you say, "and I shall never forgive myself." The foreman has to be helped out. You are acquitted, acquitted again by popular demand, and carried shoulder high for nearly an inch.
~ earn("dashing")
-> END

=== p658 ===
> You say that you are sure his thoughts were of her. "They were not," says the coroner, and then, "one imagines." In the pause that follows, nobody minds your leaving.
~ safe()
-> END

=== p659 ===
> You do the voice. You also do the little legs. The widow's family numbers three hundred and six, all with front teeth, and you reach the next clearing in what they could not finish of your clothes.
~ suffer("dishevelled")
-> END

=== p660 ===
> The coroner takes it for his digestion. It heals everything in him. There is a knocking, and he opens his beak, and the deceased climbs out and asks to make a statement. Nobody has any further questions for you.
~ safe()
-> END
