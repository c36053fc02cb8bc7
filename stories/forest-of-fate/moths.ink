INCLUDE rules.ink
-> p141

=== p141 ===
> Coats hang from the birches on both sides of the path, and on them, opening and closing, are moths as wide as doors. They leave the cloth whole. They eat the days it was worn. A man in his shirt sits under the trees, and asks you politely whether you are anyone he knows.
The moths bear no malice and make no sound. What they take does not come back. Read slowly and evenly, and leave the silences in. No jokes.
{ side:
- north:
    > These lie about the ground, heavy and blind, and the last birch is only a short dash away. A thread of bare earth winds among them. A seed drifts down on one wing, and every feeler in the wood turns.
    Care suits: they have fed, and only a touch will rouse them. The short dash is a lure for speed, but the way winds, and a seed is enough to wake them.
- east:
    > A grey smock hangs here, crawling with them, and a grey shawl, and a grey apron. Next in the row is a dancer's scarlet coat. The wind flings out its skirts, and there is clear air all round it.
    Style suits: they feed on quiet days, and cannot come near anything that blazes.
- south:
    > There is frost on this side. The moths hang stiff and high, and you could take all night to steal along beneath them. There is a faint purring. It is their wings, and the note is higher than when you came.
    Speed suits: they are too cold to fly, for a few moments more. Their stillness is a lure for care, but the rising note is their wings warming.
- west:
    > A player's trunk has burst, and over it lies a king's robe, all gold and triumph, the proudest thing in the wood. You glimpse it when the wings part. A real soldier's coat hangs near, hardly touched.
    Guile suits: they like an invented past better than a true one. The splendid robe is a lure for style, but they are three deep on it.
}
+ [Brush against nothing # skill: care]
    { side == north: -> p142 }
    { side == west: -> p143 | -> p144 }
+ [Offer them a life you never led # skill: guile]
    { side == west: -> p148 }
    { side == south: -> p149 | -> p150 }
+ [Be gone before they settle # skill: speed]
    { side == south: -> p154 }
    { side == east: -> p155 | -> p156 }
+ [Wear your finest hour openly # skill: style]
    { side == east: -> p160 }
    { side == north: -> p161 | -> p162 }
+ [Leave a light burning # item: lantern]
    -> p166

=== p142 ===
> You gather your hems and follow the thread of bare earth. On every wing there is a pattern, and each pattern is a room, with someone in it. Near the end two wings stand almost together, and you must pass between them sideways.
-> by_rank("best", -> p145, -> p146, -> p147)

=== p143 ===
> TO WRITE.
-> by_rank("second", -> p145, -> p146, -> p147)

=== p144 ===
> You go slowly, with your arms drawn in, and that gives them time. They come down one by one and stand upright along the path, making a corridor. It narrows. The last two wings are so close that you must turn sideways.
-> by_rank("poor", -> p145, -> p146, -> p147)

=== p145 ===
> You pass like a page between two others. An inch from your eye a woman is lifting a child to a window, over and over, in grey dust. You do not disturb a grain of her. Beyond the trees you go through your own days, and each is clear and in its place.
~ earn("focused")
-> END

=== p146 ===
> A little dust comes off on your shoulder. Nothing follows you. But all that night you miss a brown dog, badly, and you have never had a dog.
~ safe()
-> END

=== p147 ===
> Your elbow touches. The wings close round you, and a tongue like cold wire goes through the cloth and the skin. It takes the first time you were burned, and the first time you fell. You walk out bleeding, with no idea why anyone is afraid.
~ suffer("reckless")
-> END

=== p148 ===
> You take a glove from the trunk and whisper into it: a house by the sea, a sister, a blue gate. They leave the robe and come. The largest walks up your arm, drinks the house to the floor, and feels along your wrist for more.
-> by_rank("best", -> p151, -> p152, -> p153)

=== p149 ===
> TO WRITE.
-> by_rank("second", -> p151, -> p152, -> p153)

=== p150 ===
> You whisper into your cuff about a house by the sea, a sister, a blue gate. The moths on this side have only ever tasted what was true. One settles on your arm, sips, and stops. Its tongue moves on towards your wrist.
-> by_rank("folly", -> p151, -> p152, -> p153)

=== p151 ===
> You give it the sister's wedding, and her cough, and the winter that you sat up with her. It sinks to the ground, full, and the others gather to feed from it. As you leave, her face is coming out on its wings. She has your eyes.
~ earn("sly")
-> END

=== p152 ===
> You run short, and have to mix in one true thing: a wet afternoon, of no importance. It takes that and lets go. You suppose that it was of no importance.
~ safe()
-> END

=== p153 ===
> It follows the lie down to what you made it from. Then they are all on you, and their feet are hooked. When you drag yourself clear, the thing you have never told anyone is flying away through the wood, spread out on two white wings.
~ suffer("exposed")
-> END

=== p154 ===
> You run, and the frost squeaks under you. Behind you they begin to drop from the trees, with a sound like sheets being shaken out. The last birch is in sight when a shadow slides over your own, and keeps pace.
-> by_rank("best", -> p157, -> p158, -> p159)

=== p155 ===
> TO WRITE.
-> by_rank("second", -> p157, -> p158, -> p159)

=== p156 ===
> You run, and the wind of it carries the smell of your whole life through the trees. They rise ahead of you as well as behind. You swerve for the last birch, and a shadow slides over your own, and keeps pace.
-> by_rank("poor", -> p157, -> p158, -> p159)

=== p157 ===
> You think of the best morning you ever ran through, and keep it just ahead of you, and chase it. The shadow slips back to your heels and is gone. You come out under the stars with that morning still in your legs.
~ earn("energetic")
-> END

=== p158 ===
> Six feet touch your back, and lift away. You stop in the open and say over the names of everyone you love. It comes to the right number, as far as you can tell.
~ safe()
-> END

=== p159 ===
> It bears you down on the stones, and feeds. What it takes is the reason you were running. You lie with your cheek split, watching the wings, and it is almost dawn before you think of home and begin, slowly, to walk.
~ suffer("sluggish")
-> END

=== p160 ===
> You throw back your collar and walk as you walked on the best night of your life. It wakes in the cloth, and shines. The moths fall back into a ring, and the ring turns about you, waiting for one step that you do not mean.
-> by_rank("best", -> p163, -> p164, -> p165)

=== p161 ===
> TO WRITE.
-> by_rank("second", -> p163, -> p164, -> p165)

=== p162 ===
> You throw back your collar and let the best night of your life shine out of the cloth. Nothing on this side has taught them to fear it. They come from all through the wood and wheel about you, close enough to stir your hair.
-> by_rank("folly", -> p163, -> p164, -> p165)

=== p163 ===
> You burn brighter. One comes too near, and goes up without a sound, in silver, and the rest bow flat to the ground. The ash settles on your shoulders like a mantle. The man under the trees says, "I danced, once," and looks afraid.
~ earn("dashing")
-> END

=== p164 ===
> It lasts to the edge of the birches, and gutters. They stop where the coats stop. When you look back they are hanging in the air in a ring, round the place where you were.
~ safe()
-> END

=== p165 ===
> You falter, and the ring closes. They fight over you, and their hooks go through to the skin. Afterwards you stand on the far side in hanging rags. There was a night when you wore these clothes, and people turned to look. You cannot think why.
~ suffer("dishevelled")
-> END

=== p166 ===
> You hang it on a bough and step back. It remembers every night it was ever carried home, and they leave the coats and fold round it, layer on layer, until the wood is dark. Behind you, the man says a woman's name.
~ safe()
-> END
