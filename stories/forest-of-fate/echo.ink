INCLUDE rules.ink
-> p219

=== p219 ===
> The path drops into a chalk quarry, white under the moon. The far wall coughs, and a moment later you cough. Every echo here comes first, and none has yet been wrong. Then, from out on the quarry floor, where nobody is standing yet, you hear your own voice scream.
Whatever has been heard must be sounded, but the quarry does not mind by whom, or why. Read it level and soft, and leave a gap after each echo.
{ side:
- north:
    > On this side it all comes round again, distinctly: twelve steps on gravel, three in water, one on wood, a crack. Then the scream. Then twelve steps on gravel. Ahead lie several puddles, and several planks.
    Wits suits: the sounds are a map of the accident, and only one plank lies three steps into a puddle.
- east:
    > There are others here, grey figures on curved steps, row above row, each with its mouth open. They are dust, and have no breath. The scream is long from this side, and very steady. After it comes a dry pattering.
    Style suits: the dead quarrymen are an audience, and the scream can be the top note of a song. The open mouths are a lure for guile, but they have no breath to scream with.
- south:
    > Between close walls you hear every clue: steps, a slither, falling stone, never twice in the same order. The floor is bare and level. As you stumble down the last of the slope, your boot nearly lands on its own sound.
    Speed suits: the echo has only half a step's lead here, and can be overtaken. The clues are a lure for wits, but their order keeps changing.
- west:
    > This side is cut like a theatre, with a slab for a stage, under an overhang that lets fall grit at every sound. Starlings roost along the ledges. Close to your head a quarry cart creaks by. There are no carts.
    Guile suits: the starlings can do any voice, and one can be taught to pay the debt. The stage is a lure for style, but a high note would bring down the overhang.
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
> TO WRITE.
-> by_rank("second", -> p223, -> p224, -> p225)

=== p222 ===
> Nothing on this side has a throat but you. You wedge a split reed where the wind will make it shriek, and creep round by the wall, hoping that it will pass for yours. Just ahead of you the echo says, in your whisper, "It wasn't me."
-> by_rank("folly", -> p223, -> p224, -> p225)

=== p223 ===
> The scream rings out behind you, and a slab drops on the place. You still have three words to pay, so you save them until the last step, and put a question mark on the end. The whole quarry goes off, muttering, to look for who it was.
~ earn("sly")
-> END

=== p224 ===
> Out on the floor your stand-in screams, and chalk thunders down on it. "It wasn't me," you whisper. That is true, and you are allowed to leave on the strength of it.
~ safe()
-> END

=== p225 ===
> You press your lips shut, and for the first time the echo is left unanswered. Every wall turns its attention to the silence, and you are in the middle of it. When the flints begin to fall you say the words, and then you do the scream as well.
~ suffer("exposed")
-> END

=== p226 ===
> You run, and gain on your own footsteps. Half a stride, a quarter, and now you are treading on their heels. Over the middle of the floor a piece of the cliff leans out, in perfect silence, having made its noise already.
-> by_rank("best", -> p229, -> p230, -> p231)

=== p227 ===
> TO WRITE.
-> by_rank("second", -> p229, -> p230, -> p231)

=== p228 ===
> You run, but on this side your footsteps have a long start, and you hear them go pattering away over the rubble. In the middle of the floor they stop. You are still coming on when a piece of the cliff leans out above the place, in perfect silence.
-> by_rank("folly", -> p229, -> p230, -> p231)

=== p229 ===
> You burst through the sound as through a cobweb, and for six strides nothing whatever has been decided. The chalk falls behind you. You are well up the far road when your footsteps arrive, and they have to hurry to keep up.
~ earn("energetic")
-> END

=== p230 ===
> The slab lands so close that it plucks your heel. You are over the far rim, and perfectly safe, when you look back and see the size of it. The scream fits exactly.
~ safe()
-> END

=== p231 ===
> You arrive on time. It is the same scream, down to the catch in the middle. When you have dragged your leg free you hear someone limping away up the far road, very slowly, and you follow.
~ suffer("sluggish")
-> END

=== p232 ===
> Only one plank lies three steps into a puddle, and under it you find a flooded shaft. You stand at the brink, knowing everything, and still owing one crack and one scream. Softly, the echo adds a splash.
-> by_rank("best", -> p235, -> p236, -> p237)

=== p233 ===
> TO WRITE.
-> by_rank("second", -> p235, -> p236, -> p237)

=== p234 ===
> From here the sounds arrive in a heap, and you sort them as best you can. You choose the way that seems least like them. It brings you to a plank over a flooded shaft, with one crack and one scream still owing, and softly the echo adds a splash.
-> by_rank("poor", -> p235, -> p236, -> p237)

=== p235 ===
> Nobody said that they must all happen to you. You heave a block of chalk on to the plank, scream for it as it goes, and stroll round the edge while it splashes. On the far rim the echo says, "Of course," and you have already thought it.
~ earn("sharp")
-> END

=== p236 ===
> You snap the plank with one foot, and sit down, and lower yourself in by the fingertips. The water is so cold that the scream takes care of itself. You climb out on the other side with nothing owing.
~ safe()
-> END

=== p237 ===
> You step back, so as not to tread on the plank, and there is another plank. It is a long way to the water. All the way up the ladder you hear yourself sobbing, and cannot tell whether you have done that yet.
~ suffer("confused")
-> END

=== p238 ===
> You walk to the centre, bow to the tiers, and begin a lament with one terrible high note in it. The echo sings each line before you, so that it seems to be leading you by the hand. The dust leans forward. The note is next.
-> by_rank("best", -> p241, -> p242, -> p243)

=== p239 ===
> TO WRITE.
-> by_rank("second", -> p241, -> p242, -> p243)

=== p240 ===
> You stride out and strike up a lament, meaning to hide the scream in its top note. The walls on this side are sheer and cracked, and they give you each line first, a little flat. Grit begins to trickle from the overhang. The note is next.
-> by_rank("poor", -> p241, -> p242, -> p243)

=== p241 ===
> You take the scream, hold it, and turn it over into a note so pure that the echo drops out to listen. For once you finish alone. Then, from all round the quarry, after you, as it should, the sound comes back.
~ earn("dashing")
-> END

=== p242 ===
> It is a scream, but it is in tune, and you get safely down the other side of it. The cliff stays where it is. You were thanked some moments ago, so you bow and go.
~ safe()
-> END

=== p243 ===
> You had wondered what the catch in the middle was. It is the first lump of chalk. You come out of the fall white from head to foot, in rags, like something that was dug here.
~ suffer("dishevelled")
-> END

=== p244 ===
> You lift the flute, and the quarry plays a tune that you have never heard and could not possibly manage. You lay the flute on a ledge, and leave. The scream will have to wait until the tune is paid, and the child who will play it has not been born.
~ safe()
-> END
