INCLUDE rules.ink
-> p323

=== p323 ===
> Every shadow in the wood points away from one bramble thicket, and the path goes through it. A star is caught there. It is about the size of a fawn, all legs and light, and it is panting. When it struggles the leaves flash to ash. Overhead there is a gap in the sky.
It is very young, has never been touched by anything, and will go out at dawn. It has no speech and means no harm. Play it as you would a deer in a fence.
{ side:
- north:
    > Only a few briars hold it here, all within reach of your fingers, and a twig that falls on its back goes up in smoke. Low over the trees, other lights dip and turn, chiming. At each chime it misses a kick, and sways.
    Style suits: it will follow its sisters' dance, if there is a dancer near enough. The few briars are a lure for care, but it is far too hot to touch.
- east:
    > The canes on this side are thin and dry, and a strong arm could sweep them away. Behind it they are broken wide already. It plunges forward and down, again and again, with its nose towards a still, black pool.
    Wits suits: it has mistaken the reflection for the sky, and is trying to get home through the pool. The thin canes are a lure for force, but it has a way out already and will not take it.
- south:
    > All the canes on this side run back to one old stock, as thick as a thigh, well away from the heat. The fall has ploughed up the bank beside it, and earth is trickling from underneath.
    Force suits: the whole thicket hangs on one loosened root.
- west:
    > It lies with its neck along the ground, calling on one clear note that you could easily sing. A moth is walking on its flank, among a few fine hooks. A nightingale tries the note, and it shrinks and shuts its eyes.
    Care suits: it is worn out, and cool enough for a moth to walk on. The call is a lure for style, but an answer only frightens it.
}
+ [Unpick it, thorn by thorn # skill: care]
    { side == west: -> p324 }
    { side == north: -> p325 | -> p326 }
+ [Tear the thicket open # skill: force]
    { side == south: -> p330 }
    { side == west: -> p331 | -> p332 }
+ [Learn what it is trying to do # skill: wits]
    { side == east: -> p336 }
    { side == south: -> p337 | -> p338 }
+ [Greet it as its own kind would # skill: style]
    { side == north: -> p342 }
    { side == east: -> p343 | -> p344 }
+ [Sling it back into the sky # item: net]
    -> p348

=== p324 ===
> You kneel, and let it smell your hand. Its coat is cool, and hums like the rim of a glass. One by one the hooks come away, until there is only the last, in the thin skin just below its eye, and the eye opens.
-> by_rank("best", -> p327, -> p328, -> p329)

=== p325 ===
> TO WRITE.
-> by_rank("second", -> p327, -> p328, -> p329)

=== p326 ===
> On this side it is kicking, and for each thorn that you loose it finds two more. You work on with your sleeves smoking. At last there is only one left, in the thin skin just below its eye, and the eye rolls round to you.
-> by_rank("poor", -> p327, -> p328, -> p329)

=== p327 ===
> You look into a light that has been on its way since before the hills, and your hand does not shake. The thorn slides out. It rests its chin on your wrist for one breath, weighing nothing, and then it falls upward.
~ earn("focused")
-> END

=== p328 ===
> The thorn comes, with one bright bead on the end of it. The star is gone so fast that you are left holding its shape in green and purple. You follow that down the path until it fades.
~ safe()
-> END

=== p329 ===
> Your finger slips, and it screams in light. It tears itself loose and goes up crookedly, leaving you burnt to the elbows. You blunder on with the dazzle in your eyes, walking straight at whatever is there.
~ suffer("reckless")
-> END

=== p330 ===
> You get both arms round the old stock and lean back, and the roots let go like stitches. The whole thicket lifts. Underneath it the star gathers its legs, but it is too frightened to move, and you must go on holding.
-> by_rank("best", -> p333, -> p334, -> p335)

=== p331 ===
> TO WRITE.
-> by_rank("second", -> p333, -> p334, -> p335)

=== p332 ===
> There is no one stem to pull on this side, only hundreds, and all of them hot. You get your back under the tangle and stand up, thorns and all. The star cowers from the noise, blazing, and will not move, and you must go on holding.
-> by_rank("folly", -> p333, -> p334, -> p335)

=== p333 ===
> You hold until it dares. It steps out under your arm, and as it leaps its light goes through you, and you see your own bones shining like a ship's ribs. You toss the thicket aside with one hand.
~ earn("mighty")
-> END

=== p334 ===
> You hold until your knees begin to go, and it bolts at the very last. There is a streak from the ground to the top of the sky. You let the brambles drop behind you, and stand picking sparks out of your hair.
~ safe()
-> END

=== p335 ===
> Your arms fail, and the thicket comes down on you both. It burns its way out in terror, straight up. You crawl from the ashes with the strength baked out of you, and above you one star is trembling more than the rest.
~ suffer("weakened")
-> END

=== p336 ===
> You stir the pool with a stick, and the false sky breaks. The star backs out of the thorns, bewildered, and for the first time looks up. But the heavens have turned since it fell, and it cannot tell where to aim, and it has one leap left in it.
-> by_rank("best", -> p339, -> p340, -> p341)

=== p337 ===
> TO WRITE.
-> by_rank("second", -> p339, -> p340, -> p341)

=== p338 ===
> You study its struggles, and can make out nothing but that it hurts. By the time it has dragged itself clear, it is as dim as an ember. Cloud has covered the place it fell from, and it looks to you, with one leap left in it.
-> by_rank("poor", -> p339, -> p340, -> p341)

=== p339 ===
> You find the Pole, reckon the hours, and lay a straight stick on a stone, pointing to where its home will be by the time it gets there. It runs up the line and is there, as if it had never been away. Where it stood, one hoofprint goes on shining, and you gather it into a jar.
~ find("lantern")
-> END

=== p340 ===
> You point as nearly as you can, and it goes. It lands a little to the left of where it was, and the others shuffle to make room. Sailors will be puzzled, but it is home.
~ safe()
-> END

=== p341 ===
> You point, and it trusts you. It strikes bare sky, and falls, and the blast throws you through the thicket; only on the rebound does it scrabble home. You lie under wheeling stars, and cannot put a name to one of them.
~ suffer("confused")
-> END

=== p342 ===
> You take the step from the sky, dip and turn, and hum the note as nearly as a throat can. Its ears come up. It sways out of the thorns without noticing them, and comes to join you, growing brighter at every turn.
-> by_rank("best", -> p345, -> p346, -> p347)

=== p343 ===
> TO WRITE.
-> by_rank("second", -> p345, -> p346, -> p347)

=== p344 ===
> You cannot see its kin from here, so you must guess, and you fling out your arms and spin. It takes you for a comet. It rips out of the thorns in a panic and comes whirling round you, closer and hotter at every turn.
-> by_rank("folly", -> p345, -> p346, -> p347)

=== p345 ===
> You match it turn for turn, until it is dancing for joy and your feet have left the grass. At the height of the treetops it lets you go, and you drift down alone. The dust of it will not brush out of your hair.
~ earn("dashing")
-> END

=== p346 ===
> You keep the measure, just, with your eyebrows crisping. Each circle that it makes is wider and higher than the last. You are still turning when you see that the gap in the sky has closed.
~ safe()
-> END

=== p347 ===
> You miss a step, and it runs into you. For an instant you are the brightest thing on earth. It shies off into the sky, and you go on through the brambles, blistered, sooty and still smoking at the cuffs.
~ suffer("dishevelled")
-> END

=== p348 ===
> You work the net beneath it, and it lies still, as wild things do in the dark of a bag. Three times round your head, and you let go of everything. On clear nights you can see it yet, with a faint mesh of new stars trailing from one heel.
~ safe()
-> END
