INCLUDE rules.ink
-> p219

=== p219 ===
> The path drops into a chalk quarry, white under the moon. The far wall coughs, and a moment later you cough. Every echo here comes first, and none has yet been wrong. Then, from out on the quarry floor, where nobody is standing yet, you hear your own voice scream.
Whatever has been heard must be sounded, but the quarry does not mind by whom, or why. Read it level and soft, and leave a gap after each echo.
{ side:
- north:
    > Here it all comes round again: twelve steps on gravel, three in water, one on wood, a crack, the scream. It keeps such strict time that your foot is tapping. Ahead lie several puddles, and several planks.
    Wits is best: the sounds are a map of the accident, and only one plank lies three steps into a puddle. Style can work: the round has a beat, and a song could be fitted to it. Speed tempts, but the echo has a long start.
    Ranger notices: The sounds never change their order, and only one of those planks lies three steps into a puddle.
    Bard notices: Twelve, three and one make sixteen. That is four bars, and the scream falls just where a chorus would come in.
    Warrior notices: Those footsteps are a full minute ahead of you. No runner could make that up.
- east:
    > Grey figures sit on curved steps, row above row, each with its mouth open. An aisle runs steeply down between them. The scream is long from this side, and very steady. After it comes a dry pattering.
    Style is best: the dead quarrymen are an audience, and the scream can be the top note of a song. Speed can work: the aisle gives a flying start. The open mouths tempt guile, but they have no breath to scream with.
    Shaman notices: These dead are not frightened. They have put down their picks and sit with their hands a little apart, ready to clap.
    Thief notices: That aisle is worn smooth as a coal chute. Anyone who took it at a run would cross the floor before they could stop.
    Sorcerer notices: There are cobwebs across those open mouths, and not one stirs. Nothing up there could scream for us.
- south:
    > Between close walls you hear every clue: steps, a slither, falling stone. An old hoist hangs over the level floor, its rope swinging. On the last of the slope your boot nearly lands on its own sound.
    Speed is best: the echo has only half a step's lead here, and can be overtaken. Guile can work: the rusty hoist could be made to do the screaming. The clues tempt wits, but their order keeps changing.
    Ranger notices: A hare crossed just now, flat out, and its patter came after it. Nothing fell on the hare.
    Thief notices: That pulley has not been oiled in fifty years. Hang a weight on it, and it would sound very like one of us.
    Sorcerer notices: You have listened to those clues three times, and had them in three different orders. They add up to nothing.
- west:
    > This side is cut like a theatre, with a slab for a stage, under an overhang where starlings roost. The sounds come one by one, each from its own place. Close to your head a cart creaks by. There are no carts.
    Guile is best: the starlings can do any voice, and one can be taught to pay the debt. Wits can work: each sound can be placed, and the accident plotted. The stage tempts style, but a high note would shake the overhang.
    Bard notices: That cart was a starling. The one next to it is already trying out your cough, and the quarry seems satisfied.
    Shaman notices: Each sound wakes in the very spot where it will happen. With eyes shut, you could nearly point out the whole mishap.
    Warrior notices: The roof over that stage drops grit at a whisper. It is no place to raise a voice.
}
Warrior notices: You have heard plenty of screams. Whoever makes that one is badly hurt, or is a very fine actor.
Ranger notices: The cliff over the middle of the floor is cracked right across. Most who tried running got just that far.
Thief notices: The quarry is a creditor, and does not look at who pays. But palm it off with rubbish and it will know.
Shaman notices: It bears us no malice. It has heard a thing, and cannot rest until the thing has happened.
Sorcerer notices: The echoes must be paid strictly in order. Get a hard enough one into the queue, and the scream would have to wait.
Bard notices: Somebody has scratched a flute on the chalk, and under it, "Never heard one. Never got over it."
{
- written("hymn"):
    > The note that you carried from the Stone Choir is still in your chest. The quarry has it first, of course, and you have never been in such voice.
    ~ one_easier("style")
- written("discord"):
    > The sour note that you left in the Stone Choir has reached the quarry. It jars through every echo, until you can hardly tell one clue from the next.
    ~ one_harder("wits")
}
{
- written("outwalked"):
    > Faintly, from years ahead, the wall gives back the old voice that you left among the thorns. It falters. No echo here has ever been in doubt before.
- written("followed"):
    > Your white-haired double has followed from the thorns. It sits on the rim, pointing you out, so that the quarry shall not be fobbed off with anyone else.
    ~ one_harder("guile")
}
{ quest == "surveyor":
    > Paper tears. In the wall an old man says, "Oh, Maud," and you cannot tell how he means it. The letter is still sealed.
}
+ [Leave the scream to someone else # skill: guile]
    { side == west: -> p220 }
    { side == south: -> p221 | -> p222 }
+ [Get there ahead of the sound # skill: speed]
    { side == south: -> p226 }
    { side == east: -> p227 | -> p228 }
+ [Work out what goes wrong # skill: wits]
    { side == north: -> p232 }
    { side == west: -> p233 | -> p234 }
+ [Scream on your own terms # skill: style]
    { side == east: -> p238 }
    { side == north: -> p239 | -> p240 }
+ [Play what it has not heard # item: flute]
    -> p244

=== p220 ===
> You whisper the scream to a starling until it has your voice exactly, and toss a crumb far out on the chalk. As it flies, you creep round by the wall. Just ahead of you the echo says, in your whisper, "It wasn't me."
-> by_rank("best", -> p223, -> p224, -> p225)

=== p221 ===
> You hook a block of chalk to the hoist, kick off the catch, and creep round by the wall. The rope starts to creep too, out over the floor, towards the rusty part of the wheel. Just ahead of you the echo says, in your whisper, "It wasn't me."
-> by_rank("second", -> p223, -> p224, -> p225)

=== p222 ===
> Nothing on this side has a voice to lend. You wedge a split reed where the wind will make it shriek, and creep round by the wall, hoping that it will pass for yours. Just ahead of you the echo says, in your whisper, "It wasn't me."
-> by_rank("folly", -> p223, -> p224, -> p225)

=== p223 ===
> The scream rings out behind you, and a slab drops on the place. You still have three words to pay, so you save them until the last step, and put a question mark on the end. The whole quarry goes off, muttering, to look for who it was.
~ earn("sly")
~ write_down("unscathed")
-> END

=== p224 ===
> Out on the floor your stand-in screams, and chalk thunders down on it. "It wasn't me," you whisper. That is true, and you are allowed to leave on the strength of it.
~ safe()
~ write_down("unscathed")
-> END

=== p225 ===
> Your stand-in makes no sound at all. Every wall turns its attention to the silence, and you are in the middle of it. When the flints begin to fall you say the words, and then you do the scream as well. It goes off over the trees, ahead of you.
~ suffer("exposed")
~ write_down("shriek")
-> END

=== p226 ===
> You run, and gain on your own footsteps. Half a stride, a quarter, and now you are treading on their heels. Over the middle of the floor a piece of the cliff leans out, in perfect silence, having made its noise already.
-> by_rank("best", -> p229, -> p230, -> p231)

=== p227 ===
> You throw yourself down the aisle, and the grey rows go up in smoke as you pass. By the bottom step your own footfalls are only a stride ahead. Over the middle of the floor a piece of the cliff leans out, in perfect silence, having made its noise already.
-> by_rank("second", -> p229, -> p230, -> p231)

=== p228 ===
> You run, but on this side your footsteps have a long start, and you hear them go pattering away over the rubble. You put your head down and begin to make up the ground. Over the middle of the floor a piece of the cliff leans out, in perfect silence.
-> by_rank("folly", -> p229, -> p230, -> p231)

=== p229 ===
> You burst through the sound as through a cobweb, and for six strides nothing whatever has been decided. The chalk falls behind you. You are well up the far road when your footsteps arrive, and they have to hurry to keep up.
~ earn("energetic")
~ write_down("unscathed")
-> END

=== p230 ===
> The slab lands so close that it plucks your heel. You are over the far rim, and perfectly safe, when you look back and see the size of it. The scream fits exactly.
~ safe()
~ write_down("unscathed")
-> END

=== p231 ===
> You arrive on time. It is the same scream, down to the catch in the middle, and it gets out over the rim and away. When you have dragged your leg free you hear someone limping up the far road, very slowly, and you follow.
~ suffer("sluggish")
~ write_down("shriek")
-> END

=== p232 ===
> Only one plank lies three steps into a puddle, and under it you find a flooded shaft. You stand at the brink, knowing everything, and still owing one crack and one scream. Softly, the echo adds a splash.
-> by_rank("best", -> p235, -> p236, -> p237)

=== p233 ===
> You stand well clear of the stage, strike out whatever is only starlings, and plot the rest. The line ends behind a spoil heap, at a plank over a flooded shaft. You reach the brink with one crack and one scream still owing, and softly the echo adds a splash.
-> by_rank("second", -> p235, -> p236, -> p237)

=== p234 ===
> From here the sounds arrive in a heap, and you sort them as best you can. You choose the way that seems least like them. It brings you to a plank over a flooded shaft, with one crack and one scream still owing, and softly the echo adds a splash.
-> by_rank("poor", -> p235, -> p236, -> p237)

=== p235 ===
> Nobody said that they must all happen to you. You heave a block of chalk on to the plank, scream for it as it goes, and stroll round the edge while it splashes. On the far rim the echo says, "Of course," and you have already thought it.
~ earn("sharp")
~ write_down("unscathed")
-> END

=== p236 ===
> You snap the plank with one foot, and sit down, and lower yourself in by the fingertips. The water is so cold that the scream takes care of itself. You climb out on the other side with nothing owing.
~ safe()
~ write_down("unscathed")
-> END

=== p237 ===
> You step back, so as not to tread on the plank, and there is another plank. It is a long way to the water, and your scream leaves for the forest without you. All the way up the ladder you hear yourself sobbing, and cannot tell whether you have done that yet.
~ suffer("confused")
~ write_down("shriek")
-> END

=== p238 ===
> You walk to the centre, bow to the tiers, and begin a lament with one terrible high note in it. The echo sings each line before you, so that it seems to be leading you by the hand. The dust leans forward. The note is next.
-> by_rank("best", -> p241, -> p242, -> p243)

=== p239 ===
> You let it come round once more, and step off on the beat. Twelve on gravel make a verse, and three in water a refrain; you stamp once on a plank, and clap for the crack. The walls have the whole song a line ahead of you, and it is climbing. The high note is next.
-> by_rank("second", -> p241, -> p242, -> p243)

=== p240 ===
> You stride out and strike up a lament, meaning to hide the scream in its top note. The walls on this side are sheer and cracked, and they give you each line first, a little flat. Grit begins to trickle from above. The note is next.
-> by_rank("poor", -> p241, -> p242, -> p243)

=== p241 ===
> You take the scream, hold it, and turn it over into a note so pure that the echo drops out to listen. For once you finish alone. Then, from all round the quarry, after you, as it should, the sound comes back.
~ earn("dashing")
~ write_down("unscathed")
-> END

=== p242 ===
> It is a scream, but it is in tune, and you get safely down the other side of it. The cliff stays where it is. You were thanked some moments ago, so you bow and go.
~ safe()
~ write_down("unscathed")
-> END

=== p243 ===
> You had wondered what the catch in the middle was. It is the first lump of chalk. You come out of the fall white from head to foot, in rags, like something that was dug here. The rest of the scream is already a mile up the road.
~ suffer("dishevelled")
~ write_down("shriek")
-> END

=== p244 ===
> You lift the flute, and the quarry plays a tune that you have never heard and could not possibly manage. You lay the flute on a ledge, and leave. The scream will have to wait until the tune is paid, and the child who will play it has not been born.
~ safe()
~ write_down("unscathed")
-> END

=== epitaph ===
> The chalk quarry had said the last words of {fallen} some minutes beforehand, and nobody had known what they were. There is a white cairn on the far road, and no echo there at all.
-> END

=== afterword ===
{
- written("hymn") and written("unscathed"):
    > The quarry learned the trolls' hymn from you, and gives it out each dusk. People who have been to listen say that it goes on past the end, into hills that are not there yet.
- written("followed") and written("shriek"):
    > Your white-haired double often goes to the chalk quarry, on nights when your scream comes home to roost. It likes to hear how young it sounded.
- written("hymn"):
    > The Stone Choir's note lodged in the chalk quarry. The starlings have it now, four octaves up, and small molehills rise wherever they sing.
- written("discord"):
    > The Stone Choir's sour note put the quarry out of its reckoning. Last spring it announced a sneeze that never came, and it has been very quiet since.
- written("outwalked"):
    > The quarry used to hold an old, cracked voice, asking the way. Some time after you passed the thorns, it withdrew the remark.
- written("followed"):
    > Your white-haired double found the chalk quarry, and goes back there to call for home. It hears first that nobody answers, and calls anyway.
}
-> END
