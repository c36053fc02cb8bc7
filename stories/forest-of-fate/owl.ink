INCLUDE rules.ink
-> p635

=== p635 ===
> A court is sitting across the path. The deceased is a vole, who is not present. The coroner, a tawny owl, has established that it was done at dusk, from above, by a stranger. He stifles a belch, sinks his claws an inch into the bench, and asks where you were.
The owl ate the vole. Everyone suspects it, and everyone is edible. He needs a verdict before supper, and you will do. Play him as a patient and distinguished public servant, and never wink.
{ side:
- north:
    > You are put beside the jury, twelve field mice. A shrew has just finished with some very promising diagrams of a beak. Two jurors have brought sandwiches and a cushion, and a third is sure that he knows you from somewhere.
    Style is best: the jury has come for a performance. Guile can work: one juror is ready to remember you, wherever you like. The diagrams tempt wits, but the case has been proved once already, and they slept through it.
    Bard notices: All twelve have handkerchiefs out ready. They gave the widow's veil a round of applause, and nothing has happened since.
    Thief notices: That juror also thinks that he knows the constable, and the candle. He could be reminded of almost anything.
    Sorcerer notices: The shrew's proof is complete, and perfectly correct. The jury's notes of it consist of a drawing of a cheese.
- east:
    > The exhibits are on this side, in a row that runs off under the brambles. The vole left home in a waistcoat with three brass buttons. Exhibit C is a grey pellet of no known relevance. The widow keeps looking at you.
    Wits is best: the pellet holds the buttons, and it was found under the bench. Speed can work: the brambles are cover for most of the way. The widow tempts style, but the jury cannot see you from here.
    Sorcerer notices: Exhibit C glints in three places. Its label says that it was found directly beneath the bench.
    Ranger notices: Nothing with wings could get under those brambles. They stop ten yards short of the parish boundary.
    Warrior notices: This is bad ground for a speech. The exhibit table is between us and the jury, and they can see only our knees.
- south:
    > You wait among the witnesses, next to an unguarded gap in the hedge. A mole has sworn that he saw nothing, and later that he saw a tall man. The clerk has written down both. A cricket has had her hand up since noon.
    Guile is best: the mole can be had for a worm, and nobody checks. Wits can work: the cricket heard it all, though she is easily frightened. The gap tempts speed, but the last to run for it is now Exhibit D.
    Thief notices: Between the mole's first story and his second, somebody dropped a worm. There are plenty more under this leaf.
    Shaman notices: The cricket was there at dusk, and heard something say "to-whit". She would tell it, if she were asked in the right order.
    Ranger notices: One set of tracks runs for that gap, and stops halfway. Whoever made them is now Exhibit D.
- west:
    > From behind the bench you can see the tip of a tail in the coroner's beak. He lets out his belt. The constable is a toad, and the parish ends at that birch. The whole jury is gazing your way, so as not to look at the tail.
    Speed is best: he is too full to fly well, and the boundary is close. Style can work: you have the jury's eyes, though the coroner is in between. The tail tempts wits, but he can swallow it whenever he likes.
    Warrior notices: He needed three tries to get up on that stump. He is carrying a whole vole, and will be slow off the ground.
    Bard notices: The candle is on us, and the jury would be grateful for anything else to think about. It means playing over his head.
    Shaman notices: He knows that the tail is showing. He is saving it, and it will be gone the moment anybody points.
}
Warrior notices: Those feet could go through a helmet. The wig is the only soft thing about him.
Ranger notices: An owl makes no sound at all. Without cover or a long start, whoever runs will not hear it coming.
Thief notices: He has been through three packets of stomach powders. He would take any potion that he was handed, and not read the label.
Shaman notices: The vole is not altogether dead. I keep listening for his spirit, and hearing a faint knocking from the bench.
Sorcerer notices: The verdict is written out already, with a space for the name. He does not mind whose, so long as the paperwork is right.
Bard notices: The widow has brought three hundred relations. A speech that the jury cannot follow will be judged by them.
{
- written("medal"):
    > The usher sees the medal that the Toadstool Parliament gave you, and finds you a chair. The jury sits up. It has never been addressed by anyone decorated.
    ~ one_easier("style")
- written("bylaw"):
    > The Legs Act, which the toadstools passed on your account, has reached this court. The constable has orders to watch yours, and has sat down on a bootlace.
    ~ one_harder("speed")
}
{
- written("diploma"):
    > Mad Jack, who qualified as a highwayman on you, waves from the gallery. He would swear that he was robbing you at any time you like, and be proud to.
    ~ one_easier("guile")
- written("resit"):
    > One of the highwaymen who failed on you has found work here as an usher. "Stand," he says, and the whole court does, and he has to be given a glass of water.
}
{ quest == "surveyor":
    > Maud's letter is noted. The coroner asks how long the lady has been missing, and what size she was, and then relaxes.
}
+ [Produce an alibi # skill: guile]
    { side == south: -> p636 }
    { side == north: -> p637 | -> p638 }
+ [Leave before the verdict # skill: speed]
    { side == west: -> p642 }
    { side == east: -> p643 | -> p644 }
+ [Name the murderer # skill: wits]
    { side == east: -> p648 }
    { side == south: -> p649 | -> p650 }
+ [Address the jury # skill: style]
    { side == north: -> p654 }
    { side == west: -> p655 | -> p656 }
+ [Offer the bench a tonic # item: potion]
    -> p660

=== p636 ===
> A worm changes hands. The mole deposes that you were at his house from noon onwards, playing dominoes, and that he never took his eyes off you. The coroner turns his head all the way round, and asks you to describe the house.
-> by_rank("best", -> p639, -> p640, -> p641)

=== p637 ===
> You ask the third juror how he has been keeping since that evening at his house. It all comes back to him, except which evening, and you help him with that. The coroner turns his head all the way round, and asks you to describe the house.
-> by_rank("second", -> p639, -> p640, -> p641)

=== p638 ===
> You state that you spent the evening at the home of a friend, who is unfortunately unable to attend. The coroner observes that there is a lot of that about. He turns his head all the way round, and asks you to describe the house.
-> by_rank("poor", -> p639, -> p640, -> p641)

=== p639 ===
> You give it a damp scullery, a loose stair and a portrait of an aunt. By the end two jurors remember dining there. The coroner apologises for detaining you, and asks privately whether you could do him one for last week.
~ earn("sly")
~ write_down("cleared")
-> END

=== p640 ===
> You say that it was dark, and mostly underground. This describes the home of nearly everyone present. You are cleared, and told not to do it again.
~ safe()
~ write_down("cleared")
-> END

=== p641 ===
> You mention the view. The coroner descends to examine the witness, which he does with both feet, and finds several holes. You get away during the adjournment, but within the hour there is a warrant for you on every tree.
~ suffer("exposed")
~ write_down("warrant")
-> END

=== p642 ===
> You ask for a glass of water, and while it is being fetched you hurdle the constable. There is a heavy flapping behind you, and a pause, and more flapping. Then, ten yards from the parish boundary, there is no sound at all.
-> by_rank("best", -> p645, -> p646, -> p647)

=== p643 ===
> You ask to inspect the exhibits, and inspect them faster and faster, until you are under the brambles and going flat out. Something heavy keeps pace overhead. Ten yards from the parish boundary the brambles end, and there is no sound at all.
-> by_rank("second", -> p645, -> p646, -> p647)

=== p644 ===
> You bolt, by a route that takes you through the public gallery and twice round the widow. The coroner finishes his note and blots it. Ten yards from the parish boundary you look back, and the bench is empty, and there is no sound at all.
-> by_rank("folly", -> p645, -> p646, -> p647)

=== p645 ===
> You put on a spurt, and he hits the ground where you would have been. The jolt brings up a small hat. You are three parishes away, and hardly warm, before anyone has thought of a way to ask him about it. He signs a warrant for you, to change the subject.
~ earn("energetic")
~ write_down("warrant")
-> END

=== p646 ===
> You cross the line with his claws in your collar. He is a stickler, and lets go. You can hear him behind you, dictating a warrant for the next parish.
~ safe()
~ write_down("warrant")
-> END

=== p647 ===
> It is done at dusk, from above. The coroner invites the jury to note how closely your injuries resemble those of the deceased, and drops you over the boundary from a height. A warrant flutters down after you. You proceed at a limp.
~ suffer("sluggish")
~ write_down("warrant")
-> END

=== p648 ===
> You open Exhibit C with a twig, and lay out three buttons in a row. You ask who sits directly above the spot where it was found. "A coincidence," says the coroner. "Have you anything to connect me with this vole, whom I never met?"
-> by_rank("best", -> p651, -> p652, -> p653)

=== p649 ===
> You call the cricket, and take her through it: the dusk, the thump, the voice that said "to-whit". She has got as far as "to" again when the coroner looks at her, and she remembers an appointment. "Hearsay," he says. "I never met this vole. Have you anything else?"
-> by_rank("second", -> p651, -> p652, -> p653)

=== p650 ===
> With no evidence that you can lay a hand on, you gather everyone together and point at the one with the beak. It is generally felt to be in poor taste. "I take it that you have proof," says the coroner, "since I never met this vole."
-> by_rank("poor", -> p651, -> p652, -> p653)

=== p651 ===
> You remark that by all accounts the deceased was a tough and bitter individual. "On the contrary," says the coroner, "he was extremely tender." The clerk reads it back. You are cleared, and leave while the court is deciding who should tell him to arrest himself.
~ earn("sharp")
~ write_down("cleared")
-> END

=== p652 ===
> You show that the vole was last seen entering a public official, and has not been seen to leave. The coroner thanks you, and records a verdict of trespass. You are free to go.
~ safe()
~ write_down("cleared")
-> END

=== p653 ===
> He asks whether you are sure, and then whether you were sure when you said so, and where you were when you were saying it. In ten minutes you have confessed. Sentence is carried out on your ear, with a warrant for the rest of you, and you go off wondering why you did it.
~ suffer("confused")
~ write_down("warrant")
-> END

=== p654 ===
> You grip your lapels and let a silence fall. You speak of the vole as a son, as a neighbour, as a swimmer. The sandwiches are put down. Then the widow lifts her veil and asks whether he said anything, at the end.
-> by_rank("best", -> p657, -> p658, -> p659)

=== p655 ===
> You step into the candlelight and address the jury over the top of the wig. You speak of a small life, cut short, and of a tale that is not yet ended. Twelve mice try not to look. Then the widow stands up, and asks whether he said anything, at the end.
-> by_rank("second", -> p657, -> p658, -> p659)

=== p656 ===
> You launch into a speech, from a spot where the jury can see only your knees. The coroner has it noted that you seem to have known the deceased very well. At this the widow stands up, and asks whether he said anything, at the end.
-> by_rank("folly", -> p657, -> p658, -> p659)

=== p657 ===
> "Madam, I was not there," you say, "and I shall never forgive myself." The foreman has to be helped out. You are acquitted, acquitted again by popular demand, and carried shoulder high for nearly an inch.
~ earn("dashing")
~ write_down("cleared")
-> END

=== p658 ===
> You say that you are sure his thoughts were of her. "They were not," says the coroner, and then, "one imagines." In the pause that follows, he clears you rather quickly.
~ safe()
~ write_down("cleared")
-> END

=== p659 ===
> You do the voice. You also do the little legs. The widow's family numbers three hundred and six, all with front teeth, and you reach the next clearing bitten to the bone, in what they could not finish of your clothes. The coroner adds a warrant.
~ suffer("dishevelled")
~ write_down("warrant")
-> END

=== p660 ===
> The coroner takes it for his digestion. It heals everything in him. There is a knocking, and he opens his beak, and the deceased climbs out and asks to make a statement. You are cleared without a stain, which is more than can be said for the vole.
~ safe()
~ write_down("cleared")
-> END

=== epitaph ===
> The owl's court sat late that night, on {fallen}. For once it returned a true verdict, and twelve field mice carried a stone to the place, a little way each day.
-> END

=== afterword ===
{
- written("bylaw") and written("warrant"):
    > The owl added an offence under the Legs Act to your warrant, and it was noticed that he had two himself. It is the only thing that they ever got him for.
- written("medal") and written("cleared"):
    > Having cleared a person with a medal, the owl was felt to be sound, and the toadstools made him a lord. He sits in an upper tree now, where there are no voles.
- written("diploma") and written("warrant"):
    > The owl sent the newly qualified Mad Jack to serve your warrant. He was robbed of it at the first bend, by Prudence.
- written("medal"):
    > The owl heard of your medal, and wrote to ask the toadstools for one. It came, for services to the smaller mammals.
- written("bylaw"):
    > Under the Legs Act, the voles of the owl's parish may no longer go out walking at dusk. There has not been an inquest since, and the coroner looks ill.
- written("diploma"):
    > The three new highwaymen held up the owl's court, and told the coroner to hand over everything that he had on him. It took a while, and most of it had names.
- written("resit"):
    > The highwaymen who failed spent that summer as ushers at the owl's court, crossbows and all. The coroner did not dare leave the ground, and forty voles grew up.
}
-> END
