INCLUDE rules.ink
-> p141

=== p141 ===
> Coats hang from the birches along the path, and on them, opening and closing, are moths as wide as doors. They leave the cloth whole. They eat the days it was worn. Many have got by. One who did not sits in his shirt, and asks politely whether you are anyone he knows.
The moths bear no malice and make no sound. What they take does not come back. Read slowly and evenly, and leave the silences in. No jokes.
{ side:
- north:
    > These lie about the ground, heavy, with the last birch a short dash away. A thread of bare earth winds among them. A seed drifts down on one wing, and every feeler turns. None lies in the moonlight.
    Care is best: they have fed, and only a touch will rouse them. Style can work: when full they shrink from brightness. The short dash tempts speed, but the way winds, and a seed is enough to wake them.
    Thief notices: They are gorged and asleep. The bare earth is as wide as a foot, all the way through.
    Sorcerer notices: As the moonlight moves, they drag themselves out of it. When they are full, anything bright hurts them.
    Ranger notices: That dash has five bends in it. Someone tried it, and his coat is at the second.
- east:
    > A grey smock hangs here, crawling with them, and a grey shawl, and a grey apron. Next is a dancer's scarlet coat. A hard wind is blowing your way through, and flings out its skirts in clear air.
    Style is best: they feed on quiet days, and cannot come near anything that blazes. Speed can work: the wind is behind a runner, and they fly badly in it. Going softly tempts care, but quiet is what they eat.
    Bard notices: That scarlet coat had one night of glory, and it is still in there. They cannot get within a yard.
    Ranger notices: The wind would be at your back. Each moth that lets go in it tumbles a while before it can steer.
    Shaman notices: The grey clothes belonged to people who went softly and touched nothing. That is the taste they like.
- south:
    > There is frost here. The moths hang stiff and high, and one might steal beneath them, given time. A faint purring is rising in pitch. One has fallen on a child's storybook, and is feeding.
    Speed is best: they are too cold to fly, for a few moments more. Guile can work: numb as they are, they can hardly taste a lie. Their stillness tempts care, but the rising note is their wings warming.
    Warrior notices: They are shivering to get warm, as men do before a charge. Not one could fly yet. You have moments.
    Shaman notices: The cold has numbed their tongues. The fallen one cannot tell that the story never happened.
    Thief notices: It looks made for creeping. But creeping would take ten minutes, and the frost is already dripping from their wings.
- west:
    > A player's trunk has burst, and over it lies a king's robe, all gold and triumph. You glimpse it when the wings part. A real soldier's coat hangs near, hardly touched, with a little room behind it.
    Guile is best: they like an invented past better than a true one. Care can work: while they crowd the robe, there is a narrow way behind the coats. The splendid robe tempts style, but they are three deep on it.
    Bard notices: No king ever wore that robe. They have left true lives hanging, to get at one that was made up.
    Warrior notices: They have all turned inward, and left a flank open behind the soldier's coat. It is a shoulder wide.
    Sorcerer notices: The gold does not burn these ones. They were reared on it, and whatever shines draws them.
}
Warrior notices: Their feet are hooked, and there is old blood on the man's shirt. He lived. It was not quick.
Ranger notices: They have worn a hollow round a lamp hook on one birch. They would leave any meal for a flame.
Thief notices: They taste before they bite. Unless they have been spoiled or numbed, they will know a lie.
Shaman notices: They mean nothing by it. What they take is not kept anywhere, except as dust on their wings.
Sorcerer notices: Things remember too. Something that had been carried home on many dark nights would feed them all.
Bard notices: The man is humming half of a wedding song. He leaves room for the other voice.
{
- written("confetti"):
    > The stoats' confetti is still in your collar, and the whole loud day with it. It would take very little to make that shine.
    ~ one_easier("style")
- written("tatters"):
    > A rag of the stoat bride's veil has blown after you, with her spoiled day in it. The moths lean towards it from both sides, and the path is narrower.
    ~ one_harder("care")
}
{
- written("muse"):
    > A scrap of the Lacemaker's new work has drifted here. The man holds it in both hands. It is the first thing he has seen that he is not supposed to remember.
- written("tacked"):
    > The Lacemaker's thread still trails behind you, through everywhere you have truly been. The moths are tasting it. They will know what is not yours.
    ~ one_harder("guile")
}
{ quest == "fever":
    > Feelers turn towards the nine bottles, and the names tied to them. You say the names over, in order, so that you will know if one goes.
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
> You leave them to the robe, and edge in behind the soldier's coat. It smells of rain. Their backs are towards you, and on every wing there is a room, with someone in it. Near the end two late ones have settled almost together, and you must pass between them sideways.
-> by_rank("second", -> p145, -> p146, -> p147)

=== p144 ===
> You go slowly, with your arms drawn in, and that gives them time. They come down one by one and stand upright along the path, making a corridor. It narrows. The last two wings are so close that you must turn sideways.
-> by_rank("poor", -> p145, -> p146, -> p147)

=== p145 ===
> You pass like a page between two others. An inch from your eye a woman is lifting a child to a window, over and over, in grey dust. A little of her settles on you, unasked. Beyond the trees you go through your own days, and each is clear and in its place.
~ earn("focused")
~ write_down("wingdust")
-> END

=== p146 ===
> A little dust comes off on your shoulder. Nothing follows you. But all that night you miss a brown dog, badly, and you have never had a dog.
~ safe()
~ write_down("wingdust")
-> END

=== p147 ===
> Your elbow touches. The wings close round you, and a tongue like cold wire goes through the cloth and the skin. It takes the first time you were burned, and the first time you fell. You walk out bleeding, with no idea why anyone is afraid.
~ suffer("reckless")
~ write_down("motheaten")
-> END

=== p148 ===
> You take a glove from the trunk and whisper into it: a house by the sea, a sister, a blue gate. They leave the robe and come. The largest walks up your arm, drinks the house to the floor, and feels along your wrist for more.
-> by_rank("best", -> p151, -> p152, -> p153)

=== p149 ===
> You kneel by the storybook and go on from where it stops: a house by the sea, a sister, a blue gate. The fallen moth climbs your arm, too cold to doubt you. But your arm is warm. It drinks the house to the floor, and its tongue, waking, feels along your wrist.
-> by_rank("second", -> p151, -> p152, -> p153)

=== p150 ===
> You whisper into your cuff about a house by the sea, a sister, a blue gate. The moths on this side have only ever tasted what was true. One settles on your arm, sips, and stops. Its tongue moves on towards your wrist.
-> by_rank("folly", -> p151, -> p152, -> p153)

=== p151 ===
> You give it the sister's wedding, and her cough, and the winter that you sat up with her. It sinks to the ground, full, leaving your sleeve grey with dust. As you go, her face is coming out on its wings. She has your eyes.
~ earn("sly")
~ write_down("wingdust")
-> END

=== p152 ===
> You run short, and have to mix in one true thing: a wet afternoon, of no importance. It takes that and lets go. You suppose that it was of no importance.
~ safe()
~ write_down("motheaten")
-> END

=== p153 ===
> It follows the lie down to what you made it from. Then they are all on you, and their feet are hooked. When you drag yourself clear, the thing you have never told anyone is flying away through the wood, spread out on two white wings.
~ suffer("exposed")
~ write_down("motheaten")
-> END

=== p154 ===
> You run, and the frost squeaks under you. Behind you they begin to drop from the trees, with a sound like sheets being shaken out. The last birch is in sight when a shadow slides over your own, and keeps pace.
-> by_rank("best", -> p157, -> p158, -> p159)

=== p155 ===
> You wait for a gust, and go with it. They let go of the grey clothes and are bowled over and over among the trunks. Then the wind drops. The last birch is in sight when a shadow slides over your own, and keeps pace.
-> by_rank("second", -> p157, -> p158, -> p159)

=== p156 ===
> You run, and the wind of it carries the smell of your whole life through the trees. They rise ahead of you as well as behind. You swerve for the last birch, and a shadow slides over your own, and keeps pace.
-> by_rank("poor", -> p157, -> p158, -> p159)

=== p157 ===
> You think of the best morning you ever ran through, and keep it just ahead of you, and chase it. The shadow slips back to your heels and is gone. You come out under the stars with wing dust in your hair, and that morning still in your legs.
~ earn("energetic")
~ write_down("wingdust")
-> END

=== p158 ===
> Six feet touch your back, and lift away with something. You stop in the open and say over the names of everyone you love. It comes to the right number, as far as you can tell.
~ safe()
~ write_down("motheaten")
-> END

=== p159 ===
> It bears you down on the stones, and feeds. What it takes is the reason you were running. You lie with your cheek split, watching the wings, and it is almost dawn before you think of home and begin, slowly, to walk.
~ suffer("sluggish")
~ write_down("motheaten")
-> END

=== p160 ===
> You throw back your collar and walk as you walked on the best night of your life. It wakes in the cloth, and shines. The moths fall back into a ring, and the ring turns about you, waiting for one step that you do not mean.
-> by_rank("best", -> p163, -> p164, -> p165)

=== p161 ===
> You step into the moonlight, throw back your collar, and let the best night of your life wake in the cloth. The heavy bodies drag themselves out of your way. But it has roused them. They rise into a slow ring, and turn about you, waiting for it to dim.
-> by_rank("second", -> p163, -> p164, -> p165)

=== p162 ===
> You throw back your collar and let the best night of your life shine out of the cloth. Nothing on this side has taught them to fear it. They come from all through the wood and wheel about you in a ring, close enough to stir your hair.
-> by_rank("folly", -> p163, -> p164, -> p165)

=== p163 ===
> You burn brighter. One comes too near, and goes up without a sound, in silver, and the rest bow flat to the ground. Its dust settles on your shoulders. The man under the trees says, "I danced, once," and looks afraid.
~ earn("dashing")
~ write_down("wingdust")
-> END

=== p164 ===
> It lasts to the edge of the birches, and gutters. They stop where the coats stop, and their dust drifts on after you. When you look back they are hanging in the air in a ring, round the place where you were.
~ safe()
~ write_down("wingdust")
-> END

=== p165 ===
> You falter, and the ring closes. They fight over you, and their hooks go through to the skin. Afterwards you stand on the far side in hanging rags. There was a night when you wore these clothes, and people turned to look. You cannot think why.
~ suffer("dishevelled")
~ write_down("motheaten")
-> END

=== p166 ===
> You hang it on a bough and step back. It remembers every night it was ever carried home, and they leave the coats and fold round it, layer on layer, until the wood is dark. You walk out through their falling dust. Behind you, the man says a woman's name.
~ safe()
~ write_down("wingdust")
-> END

=== epitaph ===
> Among the birches, {fallen} lay down and did not get up. The man in his shirt keeps the moths from the place, all night, every night, without knowing why.
-> END

=== afterword ===
{
- written("confetti") and written("wingdust"):
    > The moths had nothing from you but a little of the stoats' confetti. One carried the wedding on its wings all summer, and the man in his shirt followed it out of the birches.
- written("tacked") and written("motheaten"):
    > The moths followed the Lacemaker's thread back to her web, and one was caught. What it took from you is hanging there still, where the morning comes through it.
- written("tatters") and written("motheaten"):
    > The moths ate the stoat bride's spoiled day, along with what they had from you. She does not miss hers.
- written("confetti"):
    > Some of the stoats' confetti fell among the moths' birches. The man in his shirt picked it up, piece by piece, and has begun to think that he was married.
- written("tatters"):
    > The moths found the rag of the stoats' veil, and ate the quarrel out of it. The bride remembers only that he was there, and had brushed his hat.
- written("muse"):
    > The man among the moths kept his scrap of the Lacemaker's work inside his shirt, where they do not look. He has had it forty days now, and remembers every one.
- written("tacked"):
    > The Lacemaker's thread snapped among the moths' birches. The man in his shirt found the end, and thought that it might be his, and has set off along it.
}
-> END
