INCLUDE rules.ink
-> p89

=== p89 ===
> A striped pole bars the path, beside a sentry box with a rowan growing through it. The man who steps out must be ninety. His pike is bright. He asks your business in the Kingdom of Aumery, which was ploughed under before you were born.
He half knows. What he needs is a way to stop that is not desertion. Never play him for laughs, and remember that he has drilled every day for seventy years.
{ side:
- north:
    > He springs to attention at the sight of you, and then checks your face against a list of the King's officers. His orders are nailed up the side of the box, sheet above sheet, and thumbed black as high as a small man can reach.
    Wits suits: the top sheet, which he has never read, says when his watch ends. His springing to attention is a lure for style, but you are not on his list.
- east:
    > You have come by the old parade road, and he has heard your boots on the stones. He has done up his collar. He keeps looking past you, at about the height of a rider.
    Style suits: he is longing for an officer, and will believe in anyone who carries it off.
- south:
    > He is talkative on this side, and keeps remarking on noises in the wood that somebody ought to go and see to. He has already stamped you a pass, on a leaf. Behind his back one hand is working at a rope, and the counterweight sits deep in its moss.
    Force suits: he is ashamed that he can no longer raise the pole, and is playing for time. The noises are a lure for guile, but he has passed you already, and is not what bars the way.
- west:
    > This side faced the enemy. The bar looks light enough, and he is only a wisp, though his point follows your throat without a tremor. Behind the box two cups are laid out. A wren stirs in the bracken, and his lips begin a name.
    Guile suits: he is waiting for a comrade, and a voice from the bracken will draw him off. The light pole is a lure for force, but nobody gets near it past that pike.
}
+ [Shift the pole yourself # skill: force]
    { side == south: -> p90 }
    { side == west: -> p91 | -> p92 }
+ [Draw him from his post # skill: guile]
    { side == west: -> p96 }
    { side == north: -> p97 | -> p98 }
+ [Find a flaw in his duty # skill: wits]
    { side == north: -> p102 }
    { side == east: -> p103 | -> p104 }
+ [Outrank him # skill: style]
    { side == east: -> p108 }
    { side == south: -> p109 | -> p110 }
+ [Show him how things stand # item: map]
    -> p114

=== p90 ===
> You remark that these things often stick in the damp, and put your shoulder under it. Seventy years of roots have hold of the far end. The old man sets his hands beside yours, and you heave.
-> by_rank("best", -> p93, -> p94, -> p95)

=== p91 ===
> TO WRITE.
-> by_rank("second", -> p93, -> p94, -> p95)

=== p92 ===
> You walk past him and take hold of the pole. It is the first time that anyone has tried, and he lets out a small cry and throws himself across it. Now you have the oak, the roots and the whole of Aumery to lift.
-> by_rank("folly", -> p93, -> p94, -> p95)

=== p93 ===
> Up it goes, trailing ivy, and you are careful to let him think that he did it. He stands looking at the open road. "There's strength in me yet," he says, and you find that there is in you.
~ earn("mighty")
-> END

=== p94 ===
> It rises as far as your chest and no further. He decides that this counts as open, and looks straight ahead while you duck.
~ safe()
-> END

=== p95 ===
> Something gives, and it is in your back. The pole comes down across you. He drags you out by the collar, on the far side, and enters you in his book as a casualty of the war.
~ suffer("weakened")
-> END

=== p96 ===
> You work round into the bracken and call, in a young man's voice, that the tea is getting cold. The pike sinks. He comes a few steps into the fern with his hand out, and asks what kept you.
-> by_rank("best", -> p99, -> p100, -> p101)

=== p97 ===
> TO WRITE.
-> by_rank("second", -> p99, -> p100, -> p101)

=== p98 ===
> You slip into the trees and shout that he is wanted up the line. He has been tried with that one by experts. He comes just far enough to bring the pike within reach of your bush, and asks who wants him, and why so late.
-> by_rank("poor", -> p99, -> p100, -> p101)

=== p99 ===
> "Long way round," you say. "You get some sleep, I'll take this watch." He is snoring against the rowan before you reach the pole. You had not known that a lie could be so kind, or that you had such a gift.
~ earn("sly")
-> END

=== p100 ===
> You mumble about the state of the roads, a little further off each time. When you look back from beyond the pole he is still standing in the fern, listening.
~ safe()
-> END

=== p101 ===
> You call him sir. Nobody who knew him ever did. The pike comes through the leaves exactly as the manual says, and his shout of "Spy!" follows you for a mile.
~ suffer("exposed")
-> END

=== p102 ===
> You stand on the rain butt and read the top sheet. The watch is to be kept "until the peace, or until there be no enemy". He folds his arms. He would like to know how anyone could be sure of a thing like that.
-> by_rank("best", -> p105, -> p106, -> p107)

=== p103 ===
> TO WRITE.
-> by_rank("second", -> p105, -> p106, -> p107)

=== p104 ===
> You put it to him that a border needs a country on each side. He has had a long time to think about this, mostly at night. He grounds his pike, and invites you to prove that the enemy is not simply being very quiet.
-> by_rank("poor", -> p105, -> p106, -> p107)

=== p105 ===
> You ask who has held the ground all these years, and who has not come to take it. He works it through twice. "Then I won," he says. He gives you the lamp from the box, since he will be sleeping at night now.
~ find("lantern")
-> END

=== p106 ===
> He will not go so far as peace. But he agrees that there is a doubt, and that while it is referred to his superiors he cannot lawfully detain you.
~ safe()
-> END

=== p107 ===
> You tell him in the end that they are all dead, the king and everyone. He hits you with the butt of the pike, once, and goes into the box and shuts the door. You walk on with your head ringing, unable to think what else you could have said.
~ suffer("confused")
-> END

=== p108 ===
> You put your hands behind your back and inspect him, slowly, front and rear. He is trembling with attention. When you come round to his face again he asks permission to speak, and says, "Was it noticed, sir? At the capital?"
-> by_rank("best", -> p111, -> p112, -> p113)

=== p109 ===
> TO WRITE.
-> by_rank("second", -> p111, -> p112, -> p113)

=== p110 ===
> You announce yourself as a general. It is not the road that a general would come by, and he looks for some time at your boots. Then he asks, for the record, what they say of this post at the capital.
-> by_rank("folly", -> p111, -> p112, -> p113)

=== p111 ===
> You tell him that mothers there name their sons after it. You pin your own top button to his chest, and he presents arms as it has not been done for a lifetime. You carry that salute a long way down the road.
~ earn("dashing")
-> END

=== p112 ===
> You say that there have been no complaints. It is more than he had hoped for, and he waves you on with his chin up.
~ safe()
-> END

=== p113 ===
> You get the name of the capital wrong. For impersonating an officer the penalty is to lose your buttons and be run over the border at the point of a pike, and he leaves none of it out.
~ suffer("dishevelled")
-> END

=== p114 ===
> He goes over the map with one finger, looking for Aumery, and finds only trees. But there, very small, someone has drawn a box and a striped pole. "They put me in," he says, and you have not the heart to ask for it back.
~ safe()
-> END
