INCLUDE rules.ink
-> p323

=== p323 ===
> Every shadow in the wood points away from one bramble thicket, and the path goes through it. A star is caught there. It is the size of a fawn, all legs and light, and it is panting. It means no harm, but when it struggles the leaves flash to ash. Overhead there is a gap in the sky.
It is very young, has never been touched by anything, and will go out at dawn. It has no speech and means no harm. Play it as you would a deer in a fence.
{ side:
- north:
    > Only a few briars hold it here, and they glow along their length. Low over the trees, other lights dip and turn, chiming. At each chime it misses a kick, and sways, and for a moment is still.
    Style is best: it will follow its sisters' dance, if there is a dancer near enough. Care can work: a thorn can be drawn at each chime. So few briars tempt force, but they are red hot.
    Bard notices: Those lights are dancing a simple round, three steps and a turn. Its feet are trying to join in, but they are too far off.
    Thief notices: After each chime its coat dims for about two breaths. That is time enough for one thorn.
    Warrior notices: Those few briars are as hot as bars in a forge. Nobody could keep a grip on them.
- east:
    > The canes on this side are thin and dry. It plunges forward and down, again and again, towards a still, black pool. When your buckle catches the light it stops, and bobs its head, and waits.
    Wits is best: it has mistaken the reflection for the sky, and is trying to get home through the pool. Style can work: it takes anything that glitters for kin. The thin canes tempt force, but it has a way out and will not take it.
    Sorcerer notices: The gap in the sky is reflected in that pool, exactly where its nose is pointing. It has never once looked up.
    Shaman notices: That bob of the head is a greeting. It thinks that anything which glitters may be family.
    Ranger notices: The canes behind it are broken wide already. It could have backed out at any time, so more room will not help.
- south:
    > The canes here all run back to one stock, as thick as a thigh, and earth trickles from the bank beside it. The fall has scored a long, straight furrow. The star shies whenever you lift an arm.
    Force is best: the whole thicket hangs on one loosened root. Wits can work: the furrow shows how it came in, and so how it can leave. Style only frightens it, and it is kicking too hard for care.
    Warrior notices: The fall has torn that stock half out of the bank. It is cool, and the whole thicket hangs from it.
    Ranger notices: Every thorn is bent the way that it came in. The furrow is a way out, and points back to where it fell from.
    Bard notices: It cannot see its kin from here, and flinches at anything that waves or whirls. It would make a dreadful audience.
- west:
    > It lies with its neck along the ground, under one long, sagging arch of briar, calling on a clear note that you could easily sing. A moth is walking on its flank, among a few fine hooks.
    Care is best: it is worn out, and cool enough for a moth to walk on. Force can work: the arch can be lifted from below. The call tempts style, but an answer only frightens it.
    Thief notices: That moth's feet are not even singed. There are seven hooks, and you can see how each one comes out.
    Sorcerer notices: All the weight of the thicket rests on that one arch. Raise it a foot, and every hook would go slack.
    Shaman notices: A nightingale answered that note just now, and the star shrank and shut its eyes. It wants its mother, and nobody else.
}
Warrior notices: It kicks no harder than a lamb. It is the heat that would hurt, and most of all anyone wrestling with hot canes.
Ranger notices: It is like any young deer in a fence. Wrapped in something with a mesh, it would lie quiet, and it weighs nothing.
Thief notices: A fox has tried to make off with it. There is a neat set of burnt whiskers on the path.
Shaman notices: It has never been touched by anything before tonight. It will go out at dawn, and it is beginning to know that.
Sorcerer notices: It brightens when it is frightened. The flints nearest to it have already run like wax, once.
Bard notices: It knows only one dance. Anyone who guessed at the steps would look to it like a comet.
{
- written("fledged"):
    > The young storms that you saw off their nest have been this way, and rained. The thicket steams, and the star's coat is cooler to the fingers.
    ~ one_easier("care")
- written("tagalong"):
    > The smallest thunderstorm has followed you from its nest, and booms whenever you lift a foot. Nobody could dance to that.
    ~ one_harder("style")
}
{
- written("shipmate"):
    > A keel slides over the treetops. "That's my steering star, shipmate!" bawls the captain, and drops you her almanac, open at the page for working out its place.
    ~ one_easier("wits")
- written("jetsam"):
    > Wound in among the briars is a tarred rope, part of what the ship in the treetops lost while you were aboard. So that is what the star tripped on.
}
{ quest == "fever":
    > The nine bottles shine through your pack. The star lifts its head and calls to them, softly, as to others who are small and too hot.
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
> You wait for the chime, draw one thorn, and snatch your hand away. You wait for the next. It goes on so, with your cuffs browning, until there is only the last, in the thin skin just below its eye. The chime is late, and the eye rolls round to you.
-> by_rank("second", -> p327, -> p328, -> p329)

=== p326 ===
> On this side it is kicking, and for each thorn that you loose it finds two more. You work on with your sleeves smoking. At last there is only one left, in the thin skin just below its eye, and the eye rolls round to you.
-> by_rank("poor", -> p327, -> p328, -> p329)

=== p327 ===
> You look into a light that has been on its way since before the hills, and your hand does not shake. The thorn slides out. It rests its chin on your wrist for one breath, weighing nothing, and then it falls upward.
~ earn("focused")
~ write_down("lodestar")
-> END

=== p328 ===
> The thorn comes, with one bright bead on the end of it. The star is gone so fast that you are left holding its shape in green and purple. When that fades, there it is overhead, burning steadily.
~ safe()
~ write_down("lodestar")
-> END

=== p329 ===
> Your finger slips, and it screams in light. It tears itself loose and goes up crookedly, flickering, and leaves you burnt to the elbows. You blunder on with the dazzle in your eyes, walking straight at whatever is there.
~ suffer("reckless")
~ write_down("flicker")
-> END

=== p330 ===
> You get both arms round the old stock and lean back, and the roots let go like stitches. The whole thicket lifts. Underneath it the star gathers its legs, but it is too frightened to move, and you must go on holding.
-> by_rank("best", -> p333, -> p334, -> p335)

=== p331 ===
> You crawl in under the arch, set your shoulders to it, and stand. The hooks go slack, and the whole thicket comes up on your back. But the star is so tired. It gets one leg under itself, and rests, and you must go on holding.
-> by_rank("second", -> p333, -> p334, -> p335)

=== p332 ===
> There is no one stem to pull on this side, only hundreds, and all of them hot. You get your back under the tangle and stand up, thorns and all. The star cowers from the noise, blazing, and will not move, and you must go on holding.
-> by_rank("folly", -> p333, -> p334, -> p335)

=== p333 ===
> You hold until it dares. It steps out under your arm, and as it leaps its light goes through you, and you see your own bones shining like a ship's ribs. The gap in the sky closes. You toss the thicket aside with one hand.
~ earn("mighty")
~ write_down("lodestar")
-> END

=== p334 ===
> You hold until your knees begin to go, and it bolts at the very last. There is a streak from the ground to the top of the sky. You let the brambles drop behind you, and stand picking sparks out of your hair.
~ safe()
~ write_down("lodestar")
-> END

=== p335 ===
> Your arms fail, and the thicket comes down on you both. It burns its way out in terror, straight up. You crawl from the ashes with the strength baked out of you, and above you one star is trembling more than the rest.
~ suffer("weakened")
~ write_down("flicker")
-> END

=== p336 ===
> You stir the pool with a stick, and the false sky breaks. The star backs out of the thorns, bewildered, and for the first time looks up. But the heavens have turned since it fell, and it cannot tell where to aim, and it has one leap left in it.
-> by_rank("best", -> p339, -> p340, -> p341)

=== p337 ===
> You see that the thorns all lean one way, and coax it backwards along its own furrow. It comes out tail first, very dim. The furrow points to where it fell from, but that was hours ago, and the heavens have turned. It has one leap left in it.
-> by_rank("second", -> p339, -> p340, -> p341)

=== p338 ===
> You study its struggles, and can make out little but that it hurts. By the time you have shown it a way clear, it is as dim as an ember. The heavens have turned since it fell, and it looks to you, with one leap left in it.
-> by_rank("poor", -> p339, -> p340, -> p341)

=== p339 ===
> You find the Pole, reckon the hours, and lay a straight stick on a stone, pointing to where its home will be by the time it gets there. It runs up the line and is there, as if it had never been away. Where it stood, one hoofprint goes on shining, and you gather it into a jar.
~ find("lantern")
~ write_down("lodestar")
-> END

=== p340 ===
> You point as nearly as you can, and it goes. It lands a little to the left of where it was, and the others shuffle to make room. Sailors will be puzzled, but it is home.
~ safe()
~ write_down("lodestar")
-> END

=== p341 ===
> You point, and it trusts you. It strikes bare sky, and falls, and the blast throws you through the thicket; only on the rebound does it scrabble home, flickering. You lie under wheeling stars, and cannot put a name to one of them.
~ suffer("confused")
~ write_down("flicker")
-> END

=== p342 ===
> You take the step from the sky, dip and turn, and hum the note as nearly as a throat can. Its ears come up. It sways out of the thorns without noticing them, and comes to join you, growing brighter at every turn.
-> by_rank("best", -> p345, -> p346, -> p347)

=== p343 ===
> You turn your buckle to the light and bob your head. It bobs back. You try a step and a turn, flashing, and it forgets the pool and backs out of the thorns to see whose child you are. Round you it goes, brighter at every turn.
-> by_rank("second", -> p345, -> p346, -> p347)

=== p344 ===
> You cannot see its kin from here, so you must guess, and you fling out your arms and spin. It takes you for a comet. It rips out of the thorns in a panic and comes whirling round you, closer and hotter at every turn.
-> by_rank("folly", -> p345, -> p346, -> p347)

=== p345 ===
> You match it turn for turn, until it is dancing for joy and your feet have left the grass. At the height of the treetops it lets you go, and you drift down alone. The dust of it will not brush out of your hair.
~ earn("dashing")
~ write_down("lodestar")
-> END

=== p346 ===
> You keep the measure, just, with your eyebrows crisping. Each circle that it makes is wider and higher than the last. You are still turning when you see that the gap in the sky has closed.
~ safe()
~ write_down("lodestar")
-> END

=== p347 ===
> You miss a step, and it runs into you. For an instant you are the brightest thing on earth. It shies off into the sky, flickering with fright, and you go on through the brambles, blistered, sooty and still smoking at the cuffs.
~ suffer("dishevelled")
~ write_down("flicker")
-> END

=== p348 ===
> You work the net beneath it, and it lies still, as wild things do in the dark of a bag. Three times round your head, and you let go of everything. On clear nights you can see it yet, with a faint mesh of new stars trailing from one heel.
~ safe()
~ write_down("lodestar")
-> END

=== epitaph ===
> Just beyond the burnt brambles, the walk ended for {fallen}. One small star stands over the place, and does not turn with the others.
-> END

=== afterword ===
{
- written("shipmate") and written("lodestar"):
    > The star from the brambles keeps a little ahead of the Obstinate Anne, and waits when she falls behind. It is leading her, by easy stages, to the sea.
- written("tagalong") and written("flicker"):
    > The smallest thunderstorm found the frightened star, and sat underneath it so that it could not fall again. That corner of the sky has been cloudy ever since.
- written("jetsam") and written("flicker"):
    > The star from the brambles still trembles when a mast goes by. The Obstinate Anne, patched as she is, dips her topsails to pass under it.
- written("fledged"):
    > The five young storms rained on the star's burnt thicket all summer, for practice. The blackberries there can be picked in the dark.
- written("tagalong"):
    > The smallest thunderstorm found a shining hoofprint among the brambles, and fell in love. It rains there most evenings, very gently.
- written("shipmate"):
    > The captain of the Obstinate Anne has marked the star's thicket on her chart as a lighthouse. She complains that it is badly kept.
- written("jetsam"):
    > The brambles where the star fell have grown over a heap of ship's timber. Scholars come to look, and go away with a theory.
}
-> END
