INCLUDE rules.ink
-> p167

=== p167 ===
> The path runs hard by a turf mound as big as a barn. A woman with burnt hands is walking round it, closing cracks. "That is the fire that took Harrowdale," she says. "I have kept it asleep forty years. It can be done." Under the turf a voice says, "Who is with you, Edda?"
It took her village, and it speaks with the voices that it found there. She has not slept a whole night since. Keep her flat and exact, and the fire gentle.
{ side:
- north:
    > A prop has burnt through, and the stone over the flue is lifting. She has cut a new prop, and stands holding it. All the smoke has gathered to that one place. "Come and talk to me," says the voice.
    Force is best: the stone must be driven back and held while she props it. Speed can work: the fire is busy at the flue, and has left the path for now. The invitation tempts guile, but it is wide awake.
    Warrior notices: That stone is still square in its seat. One strong back could drive it home, and she has the mallet ready.
    Ranger notices: The heat has all gone up to the flue. For the moment the path is cool, and it is thirty strides to the trees.
    Bard notices: There is no sleep in that voice at all. It is asking questions to which it knows the answers.
- east:
    > Flame crosses the path here, draws back into a vent, and returns. The slab that covered it lies in the grass. It is ground for a prudent walker with a stick. There is a stick, halfway over, drawn in ash.
    Speed is best: there is a count of five in which to cross. Force can work: the slab can be held over the vent while she props it. Prudence tempts care, but the last to try it got halfway.
    Thief notices: You get a count of five between flames, every time. You have been across wider rooms in four.
    Sorcerer notices: The slab is unscorched, and cut to fit that vent. It fell only because nothing was holding it.
    Shaman notices: The man who owned the stick is still here. He tested every step, he says, and they were all perfectly sound.
- south:
    > The wall bulges badly here, over a strip of path that she keeps wet. She slops her bucket, and the voice says thickly, "Is that rain?" "It is not," says Edda, who cannot lie. It sighs, and turns over.
    Guile is best: it is blind and drowsy, and would believe a stranger who said that it was raining. Care can work: the wet strip will bear a slow walker. The bulge tempts force, but the props are sound.
    Bard notices: It wanted her to say yes. That is the voice of someone looking for a reason to stay in bed.
    Thief notices: Where she has wetted the path it stays dark, and where it steams there is a hollow. You could pick your way.
    Warrior notices: The props under that bulge are new oak, and well set. Any more weight on the wall would only crack it.
- west:
    > Here the mound is quiet, and the way past is short and flat, with dew on it in patches. A hare has gone that way in long bounds. The voice has sunk to a mumble, and comes from lower down than you expected.
    Care is best: the ground is a crust, solid only where it is cool enough for dew. Guile can work: it is half dreaming, though it lies close and hears well. The short way tempts speed, but the hare went through.
    Sorcerer notices: Dew cannot lie over fire. Each patch has solid earth beneath it, and they are never more than a step apart.
    Shaman notices: It is half in a dream, and cannot tell what year it is. It keeps asking whether the harvest is in.
    Ranger notices: The hare's tracks stop halfway, at a small black hole. It was going as fast as a hare can.
}
Warrior notices: The wall is only turf. Put your weight on it anywhere that she has not asked you to, and it will split.
Ranger notices: It stirs at every quick footfall, as a dog does. Unless it is busy elsewhere, it will chase whatever runs.
Thief notices: Her axe is worn to a stub, and she has looked twice to see whether you carry one.
Shaman notices: There are two hundred voices in the mound, and nobody behind any of them. It will use a child's. Do not answer.
Sorcerer notices: It is a tenth of the size it was, and she is nearly its match. One cinder getting out is what she fears.
Bard notices: She flinches at its voice each time, and then answers gently. It belonged to someone she was married to.
{
- written("acorn"):
    > Edda sees the sleepwalking oak's acorn. "I knew the girl who had that swing," she says. "Linnet. She married into Harrowdale." She does not look at the mound.
- written("linnet"):
    > The oak that you woke is calling for Linnet, far off. "Here I am," says the mound, in a young woman's voice. It is listening hard now, and will be ill to fool.
    ~ one_harder("guile")
}
{
- written("offcut"):
    > Edda sees your offcut of moonlight from the sawmill. "That will not burn," she says. "If you have to hold anything shut, put it between you and the heat."
    ~ one_easier("force")
- written("whetted"):
    > Far behind you the sawmill is still screaming for more of what you gave it. "Poor thing," says the fire. "One little taste, and then nothing. I know."
}
{ quest == "barrow":
    > "They have barrow earth on them, Edda," says the voice. "They gave a dead queen back what was hers. You might think about that."
}
+ [Try each step before you take it # skill: care]
    { side == west: -> p168 }
    { side == south: -> p169 | -> p170 }
+ [Hold the mound shut # skill: force]
    { side == north: -> p174 }
    { side == east: -> p175 | -> p176 }
+ [Talk it back to sleep # skill: guile]
    { side == south: -> p180 }
    { side == west: -> p181 | -> p182 }
+ [Get past before it can rise # skill: speed]
    { side == east: -> p186 }
    { side == north: -> p187 | -> p188 }
+ [Give her an edge to work with # item: axe]
    -> p192

=== p168 ===
> You go from one patch of dew to the next, feeling for the cold with your palm. Between them the ground ticks like an oven. You are on one foot, two steps from the end, when a child's voice directly beneath you says, "Help me up."
-> by_rank("best", -> p171, -> p172, -> p173)

=== p169 ===
> You keep to the strip that she has wetted, and stop wherever it steams, and go round. It is drying faster than you walk. You are on one foot, on the last dark patch, when a child's voice directly beneath you says, "Help me up."
-> by_rank("second", -> p171, -> p172, -> p173)

=== p170 ===
> You go slowly, sounding the ground, but the danger here was never underfoot, and the fire has time to find you. It burrows out beneath the path. You are on one foot, on a crust, when a child's voice below says, "Help me up."
-> by_rank("poor", -> p171, -> p172, -> p173)

=== p171 ===
> You do not look down. You find the one firm place, and the next, and close the crack behind you with a wet turf. "That was my Davy," the woman says. "It was six years before I could do what you just did." The mound has gone quiet.
~ earn("focused")
~ write_down("banked")
-> END

=== p172 ===
> You flinch, and your heel breaks through. She has a shovelful of earth in the hole before the air can reach it. "Go on," she says. "Do not answer him." It asks once more, and yawns, and sleeps.
~ safe()
~ write_down("banked")
-> END

=== p173 ===
> You kneel and put your arm in. Something small takes hold of your hand. She drags you off and over to the far side, burnt to the elbow, and has to strike you twice to stop you going back. Neither of you sees the cinder leave your sleeve.
~ suffer("reckless")
~ write_down("cinder")
-> END

=== p174 ===
> You wrap your hands in wet sacking and drive the stone back into the flue. She kneels under your arms with the prop and the mallet. "Ten strokes," she says. On the fourth the sacking dries, and the fire sets its shoulder to the other side.
-> by_rank("best", -> p177, -> p178, -> p179)

=== p175 ===
> You wait for the flame to draw in, then heave the slab up out of the grass and slam it over the vent. She is already running with a prop. For a count of five it is only a heavy stone. Then the fire breathes out.
-> by_rank("second", -> p177, -> p178, -> p179)

=== p176 ===
> You throw your weight on the mound where it looks weakest. "Not there," she says, too late, and the wall cracks from top to bottom. You hold a slab of it in place while she runs for a prop. From inside, the fire begins to push.
-> by_rank("folly", -> p177, -> p178, -> p179)

=== p177 ===
> It has thrown down a church, and it cannot move you. You feel it learn that. When the prop is home it draws off to the very middle of the mound, and the woman sits down on the ground, and for a quarter of an hour she sleeps.
~ earn("mighty")
~ write_down("banked")
-> END

=== p178 ===
> You give an inch, and then no more. One cinder gets out before the prop is home. You both watch it rise over the dry woods, and hang there, and wait to see which way you go.
~ safe()
~ write_down("cinder")
-> END

=== p179 ===
> Your arms fail, and the heat comes through the gap and lays you flat. She closes it with her own back until she can reach the prop. Later she binds your hands, which will not grip, and points you up the path. She will not show you her back. One cinder got by her, and is away over the trees.
~ suffer("weakened")
~ write_down("cinder")
-> END

=== p180 ===
> You dip a branch in her bucket and shake it over the turf. "Pouring," you say. "The whole wood is sodden." The mound sinks a little. Then the voice comes again, close to your ear. "Strange. I can smell dry bracken."
-> by_rank("best", -> p183, -> p184, -> p185)

=== p181 ===
> You lie down and speak into the ground. It is November, you say, and the harvest is in, and everything is too wet to be worth getting up for. The mumbling slows. Then it comes again, an inch below your lips. "Strange. I can smell dry bracken."
-> by_rank("second", -> p183, -> p184, -> p185)

=== p182 ===
> You tell it that there is nothing left out here to burn. But on this side it has a crack to breathe through, and it draws a long breath. "People told me so many things, that night," it says. "I can smell dry bracken."
-> by_rank("poor", -> p183, -> p184, -> p185)

=== p183 ===
> "That is Harrowdale," you say. "You are dreaming it again. Go back, there is a street you have not finished." The smoke thins to a thread. The woman looks at you with hatred, and then asks you to repeat it, so that she has the words.
~ earn("sly")
~ write_down("banked")
-> END

=== p184 ===
> You say that it is only her bedding. "Then I shall have it in the end," says the fire, and is content to sleep on it. She nods you past without lifting her eyes.
~ safe()
~ write_down("banked")
-> END

=== p185 ===
> Your voice shakes. A flame as thin as a rush slips out and lays your cheek open to the bone. "There," it says. "Now I shall know you." She stamps the crack shut, one cinder too late, and you stumble on with a mark that glows in the dark.
~ suffer("exposed")
~ write_down("cinder")
-> END

=== p186 ===
> You let it breathe out once more, and go in on the heels of the flame. She counts aloud behind you. At three the air is rushing into the mound so hard that it drags at your legs. At four it stops, and the turf beside you turns red.
-> by_rank("best", -> p189, -> p190, -> p191)

=== p187 ===
> You go while it is busy with the stone. Ten strides, twenty, and the path is cool. Then the stone drops back into its seat, because nothing is pushing it any more, and a few strides short of the trees the turf beside you turns red.
-> by_rank("second", -> p189, -> p190, -> p191)

=== p188 ===
> "Never run," she says, but you have started. It remembers running feet better than anything. It wakes all along the wall, keeping level with you, and a few strides short of the trees the turf beside you turns red.
-> by_rank("folly", -> p189, -> p190, -> p191)

=== p189 ===
> The flame crosses the path behind you and closes on nothing. It has overreached, and she cuts it off at the root with one blow of the spade. "Nobody ever beat it before," she calls. It is two miles before your legs will slow. The rest of it sulks itself to sleep.
~ earn("energetic")
~ write_down("banked")
-> END

=== p190 ===
> You throw yourself flat, and it goes over. You crawl the rest with your hair smoking. When you look back she has already filled the hole, and the mound is asleep, and she has begun her round again.
~ safe()
~ write_down("banked")
-> END

=== p191 ===
> It takes you round the ankles. She beats it back into the mound with her coat, all but one cinder, and pours over your feet the water that she had saved to drink. You go on like someone wading. "Goodnight," says the cinder, from somewhere ahead.
~ suffer("sluggish")
~ write_down("cinder")
-> END

=== p192 ===
> She weighs it, and says that hers has worn to a stub. She fells a green alder across the weak place, and the voice sinks to a mutter. Then she looks at the ring of dry trees that she can clear at last. "I might see the sea," she says.
~ safe()
~ write_down("banked")
-> END

=== epitaph ===
> Edda left her round for as long as it took to bury {fallen}, deep, and well away from the mound. That much, at least, the fire never learned to say.
-> END

=== afterword ===
{
- written("linnet") and written("cinder"):
    > The woken oak came to Edda's mound, and was answered in Linnet's voice. Edda stood between them with a spade until dawn, and now she has two to keep.
- written("acorn") and written("banked"):
    > Edda asked the sleeping fire for Linnet, and got one line of a swinging song. She walked to the sunken lane and sang it to the oak, and was back before the turf had cracked.
- written("offcut") and written("banked"):
    > Edda sent to the sawmill for more offcuts, and roofed the quiet mound with moonlight. The fire thinks that it is always the middle of the night, and she has seen the sea.
- written("acorn"):
    > Edda heard that the old oak was still dreaming of Linnet. She knows where Linnet is, and has resolved never to tell it.
- written("linnet"):
    > The fire in Edda's mound heard the oak calling, and has been practising Linnet's voice. Edda sings as she goes round, loudly and badly, so that it shall not carry.
- written("offcut"):
    > Edda saw the sawmill's moonlight go by, and now patches her mound with it. It does not burn, and she sleeps two hours together.
- written("whetted"):
    > The fire heard the sawmill screaming, and called back. They talked all that winter across the forest, about food, and Edda stuffed her ears with moss.
}
-> END
