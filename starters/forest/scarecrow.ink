// To add an encounter, copy this file, give its paragraphs new numbers, and list it in adventure.yaml.
// Ours stop below 1000. A line that starts with ">" is read aloud; any other is for the Narrator alone.
INCLUDE rules.ink
-> p1000

// The scene. Its second half depends on the side, and hints at the skill that suits it from there.
=== p1000 ===
> A scarecrow has got down off his pole and is putting on his gloves. "You'll do," he says. "Back by harvest." Behind him lies the only gate, beyond an acre of peas, and along the fence nine hundred crows are tucking in their napkins.
He has not had a day off in his life. He will let you go as soon as the crows have.
{ side:
- north:
    > These are young birds, and bold. But their fence is one long rail, resting on two loose pegs.
    Force suits: nothing frightens them, but their perch can be taken away.
- east:
    > The eldest crow is reading out the menu. When he gets to peas again, there is a groan.
    Guile suits: they would leave at a rumour of anything else.
- south:
    > They are saying grace, with their eyes shut. It is a long one, but they have got to the amen.
    Speed suits: for a moment, nobody is looking at the path.
- west:
    > They have turned their backs on the peas to look at your hat. One has brought opera glasses.
    Style suits: he has bored them for years, and they long for a real fright.
}
// A character's own phone gets the first line of this kind that is theirs.
Ranger notices: These crows have not been frightened in years. They are fat with it.
Bard notices: He has rehearsed this exit. He only wants to be told that he will be missed.
// A thread: any card may ask about a word that an earlier one wrote down. This is the heron's.
{ written("patron"):
    > The crows have heard that you are received by the heron, and some of them stand up.
    ~ one_easier("style")
}
// Four skills and one item. These labels are shown to the players.
+ [Clear the fence # skill: force]
    { side == north: -> p1001 | -> p1002 }
+ [Start a rumour # skill: guile]
    { side == east: -> p1006 | -> p1007 }
+ [Hand in your notice # skill: speed]
    { side == south: -> p1011 | -> p1012 }
+ [Show him how it is done # skill: style]
    { side == west: -> p1016 | -> p1017 }
+ [Cover the peas # item: net]
    -> p1021

// Each skill has two openings: one where it suits, and one where it does not. Both lead to the same three results,
// for a rank that beats the need, meets it, and misses it. The needs are "best", "second", "poor" and "folly",
// which the card's danger turns into ranks.
=== p1001 ===
> You knock out the pegs and take the rail in both arms. The crows stay exactly where they are, and they have been eating well.
-> by_rank("best", -> p1003, -> p1004, -> p1005)

=== p1002 ===
> The fence on this side is sound, and you have to bring the posts up with it. The crows stay on for the ride.
-> by_rank("folly", -> p1003, -> p1004, -> p1005)

// A result ends with one effect. The rules put it into words, so the prose need not.
=== p1003 ===
> You carry the whole dinner party to the next parish, and set it down facing someone else's barley.
~ earn("mighty")
-> END

=== p1004 ===
> You manage to turn it round. They sit looking at a pond, waiting to be served, and you tiptoe away.
~ safe()
-> END

=== p1005 ===
> A latecomer lands on the far end. It is one crow too many, and you are under all of them.
~ suffer("weakened")
-> END

=== p1006 ===
> You remark to nobody that it is a pity about that cheese cart, overturned on the high road. The eldest crow asks what kind of cheese.
-> by_rank("best", -> p1008, -> p1009, -> p1010)

=== p1007 ===
> You whisper that there is cheese on the high road. These birds like peas, but they send the eldest over to ask what kind.
-> by_rank("poor", -> p1008, -> p1009, -> p1010)

=== p1008 ===
> You describe the rind. Before you get to the middle there is nothing on the fence but napkins, and the scarecrow has gone too.
~ earn("sly")
-> END

=== p1009 ===
> "Yellow," you say. They form a committee to look into it, and it takes everyone.
~ safe()
-> END

=== p1010 ===
> He used to be in cheese. You are pecked all the way to the gate, and they shout your description after you.
~ suffer("exposed")
-> END

=== p1011 ===
> You are halfway through the peas before the first eye opens. Behind you comes a sound like a running haystack.
-> by_rank("best", -> p1013, -> p1014, -> p1015)

=== p1012 ===
> You bolt, and every crow points. The scarecrow has stood still for years, and turns out to have been saving up.
-> by_rank("poor", -> p1013, -> p1014, -> p1015)

=== p1013 ===
> You vault the gate. He stops at it, out of habit, and the wind of your going takes off his coat and drapes it over you.
~ find("cloak")
-> END

=== p1014 ===
> He gets a hand on your collar, and you leave with the hand. It waves to him from the bend.
~ safe()
-> END

=== p1015 ===
> He brings you down by the beanpoles, and you do a full shift with a stake up your jacket. Your knees will not bend until morning.
~ suffer("sluggish")
-> END

=== p1016 ===
> You climb the pole, let a silence gather, and slowly raise your arms. Nine hundred beaks fall open.
-> by_rank("best", -> p1018, -> p1019, -> p1020)

=== p1017 ===
> You climb the pole and raise your arms. A few of them glance up from their plates, to see whether it will get any better.
-> by_rank("folly", -> p1018, -> p1019, -> p1020)

=== p1018 ===
> "Boo," you say, very softly. They flee, screaming with pleasure, and the scarecrow asks you to sign his turnip.
~ earn("dashing")
~ write_down("turnip")
-> END

=== p1019 ===
> They are polite about it, and leave at the interval.
~ safe()
-> END

=== p1020 ===
> The pole snaps. They show what they think in the only way that birds have, and there are a great many of them.
~ suffer("dishevelled")
-> END

// Spending the item is always safe.
=== p1021 ===
> You peg the net over the peas. The scarecrow looks at it, and slowly takes off his gloves. "So it's come to machines," he says.
~ safe()
-> END

// For the ending, if anyone falls here.
=== epitaph ===
> The pea field is guarded now by what {fallen} wore, and the crows keep off out of respect.
-> END
