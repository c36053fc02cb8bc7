INCLUDE rules.ink
-> p765

=== p765 ===
> You feel it in your ribs a mile away. Twelve trolls stand along the pass, tall as towers, their mouths open. The dawn turned them to stone one chord before the end of their hymn, and they are holding it still. The path goes between them, where the sound has ground boulders to flour.
They saw the light coming, and chose to keep singing. They are awake in there. The hymn is the one that raised the mountains. Read slowly, and leave silences.
{ side:
- north:
    > A high rock stands empty before them, as if for a leader. On the cliff behind it, twelve lines of notches climb and fall together. A slab has slipped from the end of the lowest, and lies on its face.
    Wits is best: the cliff is their score, and the lost note can be worked out from the other parts. Force can work: the slab has the note on it, if it can be held up. The rock tempts style, but none of them is heeding it.
    Sorcerer notices: Those notches follow a rule. Eleven lines are whole, and between them they leave only one place for the twelfth to end.
    Warrior notices: That slab has the missing notches on its underside. It is about the weight of an ox, and I have lifted an ox.
    Bard notices: Not one face is turned to the leader's rock. I know a choir that has its nose in the music.
- east:
    > Here the lowest note is wrong, and its shudder has split the ground in a long trench. You can almost hear what it should be. The singer strains towards it, with a fallen crag for a collar.
    Force is best: lift the crag from the throat of the bass and the chord comes true. Care can work: the trench runs under the worst of the sound. Wits tempts, but he knows his note already.
    Warrior notices: That crag is only resting on his collarbone, and there is room to get a back under it.
    Ranger notices: A fox uses that trench. She goes belly down and very slowly, and has lost only the tips of her ears.
    Shaman notices: The deep one has forgotten nothing. He has known his note for an age, and will not thank us for telling him.
- south:
    > The stone flour lies in ridges, leaping and smoking, with a harebell growing in the midst. A loose slab lies handy for a shield. When you lift an arm to guard your eyes, the nearest voice lifts too.
    Care is best: where the voices cancel there is a thread of silence, and the harebell grows on it. Style can work: the nearest singer will follow a hand, and might bring the rest. The slab tempts force, but the sound eats stone.
    Thief notices: The harebell does not tremble. It stands on a thread of still dust, one foot wide, that winds the whole way through.
    Bard notices: The youngest, on the end, is following our hands. Win him, and the others might come in after.
    Sorcerer notices: That slab was a yard thick once. Whatever stands square against this sound is being eaten by it.
- west:
    > The hymn is carved on the cliff here, note by note, under a skin of moss. They lean towards a high, bare rock, where two small hollows are worn side by side. Now and then there is a lull in the dust.
    Style is best: their leader stood in those hollows, and they are waiting for another. Wits can work: the last note can be puzzled out of the old carving, though they want a leader more. The lulls tempt care, but they drift.
    Shaman notices: Somebody small stood in those hollows and led them, and ran when the dawn came. They are still waiting to be brought off.
    Thief notices: The carving goes on under the moss, right to the last note. It is a cipher of sorts, and not the worst I have met.
    Ranger notices: Those lulls wander. A moth was resting in one just now, and it moved, and there is no moth.
}
Warrior notices: There is half a shield in the dust, worn thin as a leaf. Somebody tried simply walking into it.
Ranger notices: Tracks go in, and about half come out. Those that do are not walking straight.
Thief notices: There is a cleft by the path where the wind whistles. It is just the size to hold a flute.
Shaman notices: They are awake in there, and wish us no harm. They saw the dawn coming, and chose to go on singing.
Sorcerer notices: Twelve voices, and each hides the next. With nothing written to go by, nobody could pick that chord apart.
Bard notices: They have not taken a breath since that dawn. They would, if any pipe would hold the note for them.
{
- written("unscathed"):
    > A small echo has tagged along from the quarry, curious how you got off so lightly. It keeps humming a hint of whatever note comes next.
    ~ one_easier("wits")
- written("shriek"):
    > Your scream from the chalk quarry has got here first. It flits about the pass, and settles in just the quiet places where you would have put your feet.
    ~ one_harder("care")
}
{
- written("outwalked"):
    > Since you left your white-haired double in the thorns, you have felt all the years that you have not yet spent. They are mostly in your back and arms.
    ~ one_easier("force")
- written("followed"):
    > Your white-haired double has trailed you from the thorns. It stops at the mouth of the pass and mouths the hymn. It has had time to learn all twelve parts.
}
{ quest == "wyrm":
    > On the handcart, untouched, Great Margery begins to hum. She was ore in these mountains once, and knows the tune.
}
+ [Tread where the sound is least # skill: care]
    { side == south: -> p766 }
    { side == east: -> p767 | -> p768 }
+ [Set your strength against stone # skill: force]
    { side == east: -> p772 }
    { side == north: -> p773 | -> p774 }
+ [Find the note that comes next # skill: wits]
    { side == north: -> p778 }
    { side == west: -> p779 | -> p780 }
+ [Stand up and lead them # skill: style]
    { side == west: -> p784 }
    { side == south: -> p785 | -> p786 }
+ [Give the wind a voice # item: flute]
    -> p790

=== p766 ===
> You set one foot before the other on the thread, and the silence closes over you. A hand's breadth from each shoulder the air is roaring. In the midst of the choir the stillness narrows, and passes under the open mouth of the eldest.
-> by_rank("best", -> p769, -> p770, -> p771)

=== p767 ===
> You let yourself down into the trench and go on your elbows, with the hymn passing over like a millrace. Each shudder shakes the walls in a little. The trench grows shallow, and leaves you standing in one last seam of quiet, under the open mouth of the eldest.
-> by_rank("second", -> p769, -> p770, -> p771)

=== p768 ===
> You go in with your hand held out, feeling for slack places in the sound. They are few here, and they drift. With your teeth ringing you reach one last seam of quiet, narrower than your body, that passes under the open mouth of the eldest.
-> by_rank("poor", -> p769, -> p770, -> p771)

=== p769 ===
> You turn sideways, empty your lungs, and pass. At the very centre you hear what the twelve voices are built around: one low note, and inside it the hush that lay on the world before there were hills. It stays with you, behind every other sound.
~ earn("focused")
~ write_down("hymn")
-> END

=== p770 ===
> The edge of the note touches your sleeve, and the hem falls away as dust. You do not flinch. Step by step the great faces go by overhead, until there is grass under you again. The note goes with you, small and true, under the breastbone.
~ safe()
~ write_down("hymn")
-> END

=== p771 ===
> You sway by the width of a finger, and the whole hymn goes through you, and comes out sour. You feel each of your bones named. You leave bleeding from the ears, and walk along the very lip of the ravine, for nothing seems large any more.
~ suffer("reckless")
~ write_down("discord")
-> END

=== p772 ===
> You climb the singer's breast and get your shoulders under the crag. It shifts. Beneath your feet a voice that has been stifled for an age begins to open, and the weight of the stone and the weight of the note bear down together.
-> by_rank("best", -> p775, -> p776, -> p777)

=== p773 ===
> You work your fingers under the fallen slab and walk it upright, and then over your head, with the lost notches towards them. The deepest singer sees his part, and gathers himself. The weight of the stone and the weight of the note bear down together.
-> by_rank("second", -> p775, -> p776, -> p777)

=== p774 ===
> You raise a slab for a shield and walk straight into the chord. It is like wading up a waterfall. Before the deepest singer you are driven to one knee, with the rock over your head, and the weight of the stone and the weight of the note bear down together.
-> by_rank("folly", -> p775, -> p776, -> p777)

=== p775 ===
> You stand, and hurl the stone into the valley. The bass rolls out unhindered, and peak after peak takes it up, as far as the sea. You walk down through the midst of them with the roots of the mountains sounding in your arms.
~ earn("mighty")
~ write_down("hymn")
-> END

=== p776 ===
> You hold until the stone itself gives way, and pours over your shoulders as sand. For one breath the chord rings clean. In that breath you pass, and your ribs go on humming it.
~ safe()
~ write_down("hymn")
-> END

=== p777 ===
> Your arms fail. The stone cracks the bass across the lip, and his note, gone sour, rolls you over and over to the far end of the pass. It is long before you can rise, and your limbs go on shaking at that one low pitch.
~ suffer("weakened")
~ write_down("discord")
-> END

=== p778 ===
> You trace the parts along the cliff, and see the law that moves them. The hymn is a likeness of the skyline, and they had one summit left to sing. You walk in beneath the twelve faces, and draw breath to give them the note.
-> by_rank("best", -> p781, -> p782, -> p783)

=== p779 ===
> You peel back the moss, and spell your way along the carving. It is a likeness of the skyline, but frost has been at it, and the last summit could be read two ways. You walk in beneath the twelve faces, and draw breath to give them the note.
-> by_rank("second", -> p781, -> p782, -> p783)

=== p780 ===
> With only your ears to guide you, you try to draw the twelve voices apart. Each time you have hold of one, it turns into its neighbour. You walk in beneath the faces with three notes in your mind, and breath enough for one.
-> by_rank("folly", -> p781, -> p782, -> p783)

=== p781 ===
> You sing the lowest note you have, and it is the true one, and yours to keep. The chord leans, and comes home. Far to the north, under the stars, a mountain rises where there was none, and you understand why it must stand just there.
~ earn("sharp")
~ write_down("hymn")
-> END

=== p782 ===
> Your note belongs to the hymn, though it does not end it. The voices part to make room, as they would for a child among them. You hold it all the way through the pass, and they let you keep it.
~ safe()
~ write_down("hymn")
-> END

=== p783 ===
> Your note is false, and twelve voices close upon it like millstones, and cannot grind it out. You are flung on the farther scree. For miles afterwards, every thought you begin stops one step short of its end.
~ suffer("confused")
~ write_down("discord")
-> END

=== p784 ===
> You climb the rock and set your feet in the two hollows. When you lift your arms, lichen cracks along twelve brows. The chord swells until the stars shake in it, and all their waiting rests upon your hands.
-> by_rank("best", -> p787, -> p788, -> p789)

=== p785 ===
> You raise one hand to the youngest, and he comes up with it. His neighbour feels him go, and follows, and so it spreads along the pass, with slabs falling from their necks. The chord swells. You have eleven of them, and the eldest is making up his mind.
-> by_rank("second", -> p787, -> p788, -> p789)

=== p786 ===
> You stand on the open path and lift your arms. Their minds were set elsewhere, and it costs them dearly to turn; slabs fall from their necks. The chord swells, wounded and enormous, and they wait to see whether you are worth it.
-> by_rank("poor", -> p787, -> p788, -> p789)

=== p787 ===
> You hold them one moment longer, because it is beautiful. Then you close your hands. The last chord goes out over the world, and a little of it into you. In the stillness after, with the sound of an avalanche, the twelve bow their heads.
~ earn("dashing")
~ write_down("hymn")
-> END

=== p788 ===
> You dare not end it. You lower your palms, and they follow you down, softer and softer, until the hymn would not wake a bird. It is small enough to carry now, and you go by humming it.
~ safe()
~ write_down("hymn")
-> END

=== p789 ===
> Your hand wavers. Half of them follow it and half hold on, and the discord comes down the pass like a wall. It drags you through the stones to the far side, torn and grey with dust, and the chord that they gather up again is not quite the same.
~ suffer("dishevelled")
~ write_down("discord")
-> END

=== p790 ===
> You wedge the flute in a cleft, and the night wind finds it. One thin note takes up the hymn and keeps its place. Then, for the first time since that dawn, the twelve breathe in. You cross in the hush, humming, and leave it playing.
~ safe()
~ write_down("hymn")
-> END

=== epitaph ===
> Beyond the pass of the Stone Choir, the road ended for {fallen}. By morning there was a low green hill on the spot, which is on no older map.
-> END

=== afterword ===
{
- written("unscathed") and written("hymn"):
    > The little echo from the quarry sings with the Stone Choir on Fridays. Being early, it has already heard the next hymn, and the trolls are said to look pleased.
- written("shriek") and written("discord"):
    > The top of your scream from the quarry lodged in the Stone Choir's broken chord, and is being held with the rest. A thin, jagged peak has come up in the north, and nothing will nest on it.
- written("unscathed"):
    > The little echo from the quarry winters in the trolls' pass. It lodges in the mouth of the youngest, and gets him blamed for coming in early.
- written("shriek"):
    > Your scream from the quarry is often heard in the trolls' pass. The eldest lets it shelter under his tongue, and in time it may learn to be a note.
- written("outwalked"):
    > One of the lost ones from the thorns came once to the Stone Choir, and sat all night against a foot. It was a relief to be near something that had waited longer.
- written("followed"):
    > Your white-haired double lost your trail in the trolls' pass. Some dawns there is a thirteenth figure there, very small, with its mouth open, hoping to be turned to stone.
}
-> END
