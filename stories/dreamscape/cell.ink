INCLUDE rules.ink

VAR hanging = false
VAR failures = 0
VAR price_owed = false
VAR clerk_waits = false
VAR small_prisoner = false

~ can_leave = recall("floor-open") + recall("wall-open") + recall("ceiling-open") > 0

{ came_by:
- "death": // After dying
    > You sit up with a shout. You are whole, and you remember not being. Something in you is thinner than it was.
    >> You are lying very straight, with your hands crossed on your chest. You uncross them. It takes a moment to remember how breathing goes, and a little of the knack never comes back.
    >> The end of your scream is waiting here for you, and you finish it. There is no blood anywhere. When you try to think of your mother's voice, there is a gap the size of a tooth.
    >> Somebody has put you back together, neatly and in the dark. Everything bends the right way. You have the feeling that there was a piece left over.
    >> Your heart starts, like a cart getting out of a rut. You count your fingers, then your ribs. The shadow that gets up with you is a shade paler than the one you had.
    >> You cough up a last breath that you had no further use for. The next one is harder to find. Some song that you used to know has gone, tune and all.
    >> First there is a cot, and some time afterward there is you, on it. You try your name aloud. It fits, but loosely, like a coat after a fever.
    >> A fly has been walking over you with an air of ownership, and is much put out when you blink. You are warm again everywhere but one small place, which you cannot reach.
    >> Alive again, and less.
    The hero is healed, with 1 less Spirit and 1 less Reason.
- "faint": // After passing out
    > Everything goes grey and far away. When it comes back there is a cot under you, and you ache all over.
    >> Your knees resign. You go down full length on the ground, which turns out to have a pillow on it. You could do with staying there a while.
    >> You shut your eyes for one moment, to gather your strength. When you open them there is a patched blanket up to your chin, and no strength has been gathered.
    >> There is a sense of being carried, by people who have done it before and do not mind your elbows. They leave you on the cot. Even your hair hurts.
    >> The last of you runs out, like the end of a ball of wool. Somebody winds it up again, loosely, and drops it on a mattress.
    >> You come round, aching.
    The hero holds one card. Resting brings back the others.
}
{ returns == 0: // The first time
    -> first_sight ->
- else: // On a return
    -> back_again ->
}
-> traces ->
{
- frost_leads_back(): // If the length allows it, and the hero has touched the Ball
    > Nobody has stopped up your way out, and a thread of frost runs away through it.
    >> A line of rime starts at your feet and leaves by the hole you made. Your palms ache when you look along it.
    >> Snow is blowing in through your escape route, one flake at a time, in single file. You could trace them to where they start.
    >> Your own footprints lead out by the old gap, each one furred with frost. They look as if they know the way.
    >> The opening has grown a fringe of icicles. They all lean in one direction, like a pointing hand.
    >> You left a way out, and someone has marked it for you with a long white stroke of frost, as a clerk marks a place.
    >> Cold pours in where you broke out. Far down the frozen track of it there is a speck of blue.
    >> The bucket has a skin of ice on the side nearest your way out. So has the floor, in a stripe about as wide as a path.
    >> Winter has followed you home, and is waiting at the gap to be taken back.
    >> The frost leads out.
- can_leave: // If a way out has stayed open
    > The way you made is still open. Nobody seems to have reported it.
    >> Nobody has mended your hole. Somebody has swept up round it.
    >> Your way out gapes just as you left it, and the air that comes through smells of somewhere different.
    >> A chalk ring has been drawn round the damage you did, with a price beside it. You could still get through.
    >> The gap that cost you so much trouble is there yet, looking as if it had been built that way.
    >> At least you need not break out twice. A scrap of your sleeve still flutters in the opening.
    >> Someone has put down a mat in front of your escape.
    >> Your exit has worn smooth at the edges, like a step in an old house.
    >> Your way out stands open.
}
-> hub

=== first_sight === // The first sight of it
{
- shaped("cellar"): // As a wine cellar
    > They have put you in the wine cellar, having first taken out the wine. Empty racks run down both walls of red brick, past a bucket and a cot, to where your cup and plate are laid. There is a grate in the vault and a round one in the floor, and where the stairs should be there is another rack.
    >> The dark smells of corks. Lilac moonlight comes through a grate above and shows you a cot with a crimson blanket, a bucket, and supper things for one. A spilled bottle has run toward the grate in the floor, and something behind the brickwork is stirring the cobwebs.
    >> Three green bottles are left in the end rack, each labelled with a year, and the fourth label is tied to your wrist. You have been laid down to improve, with a cot to lie on and a cup, plate and bucket for company. Damp has been at the bricks, and at both the grates, the high one and the low.
    >> A barrel with a brass tap is the only other prisoner, and it is empty. It could never have come in by the grate overhead, or the one underfoot, and there is no door. You sit on the cot, among cup, plate and bucket, and look hard at the walls.
- shaped("cistern"): // As a dry cistern
    > You are at the bottom of a dry cistern, tiled in turquoise, with four tide lines above your head. Someone has furnished it with an iron cot and a bucket, and set out a plate and cup. The water used to leave by the grate in the floor; the moon comes in by one in the dome; and some of the tiles ring hollow.
    >> Every breath you take goes once round the wall and comes back from behind. The room is a tiled drum with no door, holding one cot, one bucket, some tinware and a drain. Iron rungs start down from near an ivy-hung grate, and give up long before they reach you.
    >> Painted waves run round the wall, a long way up, so that you seem to be living on the sea bed. Your cot has an ochre blanket, and your cup, plate and bucket are as dry as biscuit. There are bars above, bars below, and a crack in the green-stained grouting.
    >> A small pipe sticks out of the wall, and now and then it clears its throat. This place was built to be filled. You take stock rather quickly: cot, bucket, cup, plate, a grate in the dome, a grate between your feet, and a great many old tiles.
- else: // As a stone cell
    > {place("cell")} is four paces long, and you have checked. There is a cot, a bucket, a cup and a plate. One grate is set in the floor and another in the ceiling, and you cannot find the door you came in by.
    >> Moonlight drops through a grate overhead and drains away through another underfoot. Between them stand a cot, a bucket, a plate and a cup. The walls are old, and the mortar comes away on your fingers.
    >> Water ticks under the bars of a drain. The cot has one short leg; the cup and the bucket are empty, and the plate might as well be. A second grate, high above, smells of fields. There is a draught from one of the walls, too.
    >> The last tenant kept count on the wall, in fives, and stopped in the middle of one. They have left you the cot, the bucket, the plate and the cup. So they went by the high grate, or the low one, or through the stones, for there is certainly no door.
}
>> Two grates, no door.
->->

=== back_again === // On a return
{
- shaped("cellar"): // As a wine cellar
    > Red brick closes over you, and the smell of old vinegar. You have been put back in your rack.
    >> Your foot sends a green bottle rolling, and you know exactly which cot it will stop against.
    >> All that way, and here are the empty racks. The spider in the end niche has not finished the thread that it was on.
    >> A drop is gathering on the barrel's brass tap. It was gathering when you left, and now that you are here to see it, it falls.
    >> Lilac light, crimson blanket, a stain on the floor. Like a cork, you have been pushed under and have come up in the same place.
    >> The label is back on your wrist. Somebody has added to it, in pencil, "Does not travel."
    >> You smell the corks before you can see anything, and your heart goes down the cellar steps that are not there.
- shaped("cistern"): // As a dry cistern
    > The horizon curls round, joins up, and turns to turquoise tile. Everything runs downhill to here.
    >> An echo is just dying away under the dome. It is the noise you made in leaving.
    >> You know those tide lines. You could swear that the lowest is damp.
    >> "Oh," says the pipe in the wall, or something like it. You are standing under the broken rungs again, with ivy leaves coming down.
    >> The painted waves have gone once round the wall, and so, it appears, have you.
    >> You say a short word, and the dome says it back to you eleven times. Only one room that you know does that.
    >> Cold tiles, sloping gently to a drain. You have come to rest at the lowest point, like the last of the water.
- else: // As a stone cell
    > You know this room. You know it by the toe you stub on the cot.
    >> Blue stone on four sides, and a patch of barred moonlight. It has not moved an inch along the floor.
    >> There is one more scratch in the tally on the wall. The dust from it is still falling.
    >> You take a step, and another, and two more, and there is the wall where it always was.
    >> It is a moment before you recognise the place, for you have never seen it while feeling glad to sit down. The blanket has been turned back.
    >> The sky shrinks to the size of a tea tray, and gets bars across it. Water is still ticking in the drain.
    >> You put out a hand in the dark, and the mortar crumbles at a spot that your own thumb wore.
}
>> {place("cell")} again.
{ returns == 1: // On the first return, something is trapped in the bucket
    ~ small_prisoner = true
    > Everything you took from here is back in its place, and everything you found since is gone. In the bucket, a mouse is jumping at the sides.
    >> Your hands are empty, and the furniture is all present. So is a beetle, on its back at the bottom of the bucket, rowing.
    >> Nothing has come with you from out there, not so much as mud. A frog no bigger than a thumbnail has got into the bucket, and is trying the walls one after another.
    >> You pat yourself down, and own nothing. Something scrabbles: a young bat has dropped into the bucket, and cannot get the room to take off.
    >> Whatever you gathered has been collected again, and the room made up as if for a new guest. The new guest is a cricket. It is in the bucket, and will not stop saying so.
    >> Cup, plate and cot are as they were issued, and you have no more than you started with. A wren's chick has fallen into the bucket, and opens its whole face at you.
    >> You have been relieved of your luggage. Round and round the inside of the bucket goes a shrew, quite sure that it is getting somewhere.
    >> The journey has left you nothing to show for it. A small lizard climbs to within an inch of the bucket's rim, slides down, and after some thought begins again.
    >> Something scrabbles in the bucket.
}
->->

=== traces === // What another hero has left
{
- found_trace("rust"): // After another forced the floor grate
    > A shriek of iron comes up the drain, from some other floor, a long time after it happened. Flakes of rust drift after it.
    >> There are two rusty handprints on your blanket, where somebody wiped them. They are not your size.
    >> Someone has been crawling by underneath. They have left a thread of their shirt on the underside of the floor.
    >> Rust, from another's hands.
- found_trace("spare-stone"): // After another found the loose stone
    > A block of masonry has been left beside your cot. It does not match your walls, and somebody has broken a nail on it.
    >> One stone has been pushed a little way into the room, from the other side. There are fingermarks in the dust on top.
    >> Mortar is trickling from a crack, in time with someone's elbows. The sound works its way along behind the wall and is gone.
    >> Someone else's mortar dust.
- found_trace("footprints-overhead"): // After another pulled down the ceiling grate
    > There are two bare footprints on the ceiling, side by side. Whoever made them was pulling very hard.
    >> A sheared bolt lies on your pillow. It has come out of a ceiling, but not this one.
    >> For a moment the moonlight is cut off, as somebody goes over the roof on hands and knees.
    >> Someone has passed overhead.
- found_trace("bloody-rag"): // After another bled to get out
    > A strip of patched blanket has been used as a bandage, and dropped. Your own blanket is whole.
    >> Three drops of blood cross the floor from one blank wall to the other. They do not hesitate at either.
    >> Blood, and not yours.
}
->->

=== hub ===
{
- price_owed: // After a third failure
    <- the_price
- clerk_waits: // While the clerk waits for an answer
    <- the_list
- else: // Otherwise
    <- in_the_cell
}
-> DONE

=== in_the_cell === // In the cell
+ {not can_leave and not hanging} [Force the floor grate # action: daunting Strength # seems: tempting] // until a way is open
    {
    - outcome == success: // If it works
        > The grate comes up with a shriek, and brings a bite of the floor with it. Below is a drain just wider than your shoulders.
        >> You lift until your ears sing, and then you are sitting against the far wall with a grate in your lap. Warm air rises from the hole.
        >> It will not lift, so in a temper you twist it, and it unscrews like the lid of a jar. There are steps underneath.
        >> One bar bends, and the rest lose heart. You fold them back and look down a shaft with a glimmer at the bottom.
        >> With a long, rude, sucking noise the floor lets go. A pebble drops into the gap, and you hear it land on grass.
        >> The grate comes up.
        -> opened("floor-open")
    - last_straw(): // On a third failure, unless By the book
        > The grate stays where it is, and the floor round it cracks instead. One side sags into a slot full of broken iron, with something breathing slowly beyond. It is already grinding shut.
        >> You give up, and stamp on it. It drops a foot and jams aslant, all teeth, over a chute that mutters to itself. It will not hang there long.
        >> Your hands slip, your heel comes down, and the rust gives way like pie crust. The hole is too small, very sharp, and shrinking. Cold whispers come up out of it.
        >> Something underneath, tired of the noise, pushes. The grate tips up on a jagged edge and teeters there, and whatever it was draws back a little way to wait.
        >> The grate gives, barely.
        -> half_open("floor-open")
    - else: // If it fails
        > The grate shifts by the width of a hair, and settles back.
        >> You heave until you see sparks. Rust comes off on your hands.
        >> Something gives, but it is in your back.
        >> You get a good grip, and a good stance, and discover that you are standing on it.
        >> The whole room seems to rise an inch, with you in it. The grate keeps its place in the arrangement.
        >> Far down the drain, somebody else grunts too, in sympathy.
        >> The maker's name is cast into the rim, and by now it is printed backward across both your palms.
        >> It groans so promisingly that you stop to listen, and it stops as well.
        >> The grate holds.
    }
+ {not can_leave and not hanging} [Search the walls for a loose stone # action: daunting Perception # seems: tempting] // until a way is open
    {
    - outcome == success: // If it works
        > Low down behind the cot, one stone rocks under your thumb. It slides out like a drawer, and the dark behind it goes a long way back.
        >> You pull a hair from your head and walk it along the wall until it leans. The piece behind it comes away in your arms, and there is a passage.
        >> An ant goes into the wall with a crumb, and comes out with a petal. You dig your nails in where it went, and a whole slab swings aside.
        >> One patch has no dust on it. You press, and it sinks politely out of sight, leaving a tunnel of about your size.
        >> The mortar here is bread, chewed and smoothed by somebody with a great deal of time. You pick it out and lift away their work.
        >> A stone slides out.
        -> opened("wall-open")
    - last_straw(): // On a third failure, unless By the book
        > You rest your forehead on the wall, and that is the place. It caves in to a crack with edges like knives, and a sound of sighing at the back. The weight above begins to close it.
        >> You find nothing, and kick the nothing you have found. A wedge of wall falls out, leaving a splintered gap that slopes away into murmuring dark. The rest is thinking of following.
        >> The loose one was over your head, as you learn when it lands beside your foot. The hole is ragged and narrow, and something in it has just stopped moving. Grit is filling it like an hourglass.
        >> You pull at the wrong piece, and the wall splits from top to bottom. The split is nearly wide enough. It opens and shuts a little, like a gill.
        >> The wall cracks, barely.
        -> half_open("wall-open")
    - else: // If it fails
        > You knock on stone after stone, and they all give the same answer.
        >> You find some small, bitter remarks scratched near the floor. They look like your own handwriting.
        >> The draught is coming from somewhere. It stops whenever you get close.
        >> Something wobbles at last, and it is your fingernail.
        >> You mark where you began and work your way right round. You pass the mark twice.
        >> Behind the one promising piece is a folded note. It says, "No."
        >> Whoever built this loved their work. You could not get an eyelash into it.
        >> You put your ear to the wall, and have the strong impression of an ear on the other side.
        >> Nothing is loose.
    }
+ {not can_leave and not hanging} [Climb to the ceiling grate # action: daunting Agility # seems: tempting] // until a way is open
    {
    - outcome == success: // If it works
        ~ hanging = true
        > Two steps up the wall and a leap, and you are hanging from the bars by your fingers. The bolts are mostly rust.
        >> Cot, bucket, tiptoe, and a moment that you would rather not think about. You have the grate in both fists, and it rattles.
        >> You go up by cracks that you would not have trusted with a coin. At the top there is cold iron to hold, and one hinge is already sheared.
        >> You flick the blanket through the bars, catch the end, and swarm up it. From here you can see that the frame is held in by habit.
        >> You reach the bars.
    - last_straw(): // On a third failure, unless By the book
        -> ceiling_gives
    - else: // If it fails
        > Your fingertips brush iron, and the floor comes back.
        >> You get halfway up the wall before it runs out of toeholds.
        >> You would swear that the ceiling was lower when you started.
        >> You take a run at it. There is not room for a run.
        >> The cot makes a fine springboard, and sends you briskly sideways.
        >> For an instant you have hold of something, but it is only the moonbeam.
        >> You are doing beautifully until a moth settles on your nose.
        >> You land wearing a cobweb, and bow to nobody.
        >> You slither back down.
    }
+ {hanging} [Pull the ceiling grate free # action: average Strength # seems: tempting] // once up there
    {
    - outcome == success: // If it works
        ~ hanging = false
        > You plant both feet on the ceiling and straighten your legs. The grate swings down on its last bolt, and leaves a patch of night.
        >> You bounce. On the third bounce the grate drops open like a jaw, and the smell of wet leaves falls in.
        >> The bolts draw out one by one, as long as carrots. Nothing is left between you and the moon.
        >> It was made to keep people from pushing, and nobody thought of this. It comes away sweetly, and you get an elbow over the edge.
        >> The grate swings down.
        -> opened("ceiling-open")
    - last_straw(): // On a third failure, unless By the book
        -> ceiling_gives
    - else: // If it fails
        > Grit falls in your eyes. The grate holds, and so do you.
        >> You haul with all your might, and succeed in doing a chin-up.
        >> One bolt pops, and rings on the plate below. The others close ranks.
        >> You dangle, and it holds.
    }
+ {hanging} [Drop back to the floor # seems: rash] // once up there
    ~ hanging = false
    > You land in a crouch, back where you began.
    >> You open your hands. The floor takes you back without a word.
    >> Down again.
+ {weary() and not hanging} [Rest on the cot # seems: tempting] // if wounded, or short of spell points
    ~ rest()
    > You lie down and count the cracks overhead. When you get up, nothing hurts, and the light has not moved.
    >> The hollow in the mattress fits you so exactly that you might never have left it. One by one, your hurts lose interest.
    >> You pull the blanket over your head. When you come out, it has several new patches and you have none.
    >> You mean only to take the weight off your feet. Some time later you look for your worst bruise, and cannot remember which side it was on.
    >> The pillow is cool on both sides. The ache drains out through your heels and away across the floor.
    >> Someone a long way upstairs is walking to and fro. You listen until the steps have trodden you quite smooth.
    >> Straw has never been so eloquent. You rise from it as good as new, with a crease down one cheek.
    >> You lie still and let your bones find each other. It is like hearing a house settle after guests.
    >> The cot creaks twice, as if reading you. Whatever it finds wrong it keeps, and you get up without it.
    >> You watch a speck of dust come all the way down the moonbeam. By the time that it lands, you could fight a bull.
    >> Your feet throb, then tick, then are only feet. You lie a little longer, for the luxury.
    >> You rest, and mend.
+ {not has("cot-leg") and not hanging} [Break a leg off the cot (+2 weapon) # player: Break a leg off the cot, for a club] // once
    ~ give("cot-leg")
    > The leg comes away with two long screws still in it. The cot stays perfectly level.
    >> One wrench, and you are armed. You count the legs that are left, and get four.
    >> It snaps off at a handy length. Somebody has already wound string round it for a grip.
    >> You apologise to the cot, and take the near hind leg.
    >> Stamped along it are the words "Not to be removed". It swings nicely.
    >> The leg is heavier than the whole bed looked. It hums when you swish it.
    >> You have barely touched it when it drops into your hand, like a ripe pear.
    >> It has spent its life holding up prisoners, and seems ready for a change.
    >> You take a leg.
+ {not has("bucket") and not hanging} [Take the bucket (+2 weapon, or a 1-point shield) # player: Take the bucket] // once
    ~ give("bucket")
    { small_prisoner: // If something is trapped in it
        > First you evict the tenant, who goes under the cot without a word of thanks.
        >> The lodger leaves by way of your sleeve, your collar and the wall.
        >> You tilt it, and what was inside finds that the world has a floor after all.
        >> Its occupant makes off.
    }
    ~ small_prisoner = false
    > You tip it out and heft it. You could hit someone with it, or hide a little of yourself behind it.
    >> Upended, shaken and held by the handle, it is very nearly a mace.
    >> You empty it and try it as a helmet. On the arm is better.
    >> There is a dent in one side, in the shape of a forehead. It has been on campaign before.
    >> You knock it clean against the wall. It gives a deep, brave note, like a much larger bucket.
    >> You turn it over, and find a coat of arms chalked on the bottom: a bucket, rampant.
    >> The handle squeaks at every step. You will not be creeping up on anyone, but you will be ready for them.
    >> No ballad mentions a hero with a bucket. You shake it out and take it regardless.
    >> You take the bucket.
+ {not has("cup") and not hanging} [Take the cup and the plate] // once
    ~ give("cup")
    ~ give("plate")
    > They are tin. The cup is still faintly warm.
    >> The plate goes down your shirt and the cup on your thumb. There is a sweetish ring in the bottom of it.
    >> Both have your name on, correctly spelled.
    >> You look for your face in the plate, and it has its eyes shut. A dent, probably.
    >> The cup would hold water, if you found any. The plate would hold very little, and has.
    >> They clink together like a small, cheap bell. It is good to own something.
    >> The cup smells of honey and some herb that you cannot place. It makes you yawn.
    >> You lift them, and their two clean circles stay behind in the dust, as if keeping their seats.
    >> You pocket the tinware.
+ {not recall("heard-list") and not hanging} [Shout for a guard # note: a clerk answers, with a test of honesty] // once a night
    ~ remember("heard-list", "night")
    ~ clerk_waits = true
    > Slippers stop by the grate overhead. "No guards, only me, and I just do the property. I have you down for one pack, one pair of boots, and a purse of ninety crowns. Is that right?" You have never seen ninety crowns.
    >> "While I have you," says a voice from above, over a rustle of paper, "there is a ruby ring here with no ticket. It is either yours or the widow's in number six." It is the widow's.
    >> A pencil taps on the bars. "Stores. Nobody can come, but could you settle something? Is yours the grey mare with the silver bridle?" You came on foot.
    >> "Not my department," someone calls down. "I am coats. Would you be the sable, with the pearl buttons? It needs only a yes." Yours had a hole in the elbow.
    >> A small cough comes from the ceiling. "The guards are at supper. I have a deed to a vineyard here, in a name that is very like yours, if I hold my thumb so. Shall I put it with your things?"
    >> "Do not shout, I am adding," says somebody on the roof. "There. It seems that we owe you forty in gold, for a sword we broke. You did have a jewelled sword?" You did not.
    >> A tape measure comes down through the bars, and goes up again. "Yes, you could be the owner of the harp. It is gilt, and worth a farm. Are you?" You cannot even whistle.
    >> "He has gone for his soup," says a voice with a cold. "I am valuables. Somebody handed in a gold watch, and it would save me a staircase if it were you." It was not.
    >> A clerk offers another's property.
    ~ cue("clerk")
    The clerk cannot open anything, and never comes into sight. Nothing claimed is ever delivered.
+ {small_prisoner} [Lift the little creature out, and give it your blanket] // on the first return
    ~ small_prisoner = false
    ~ mark_deed("freed-small-prisoner")
    > You can hardly feel it in your hand. It sits in a fold of the blanket, getting its breath, and then finds a way out that you had missed.
    >> It nips you, on principle. Then it burrows into the wool, and the lump goes up and down.
    >> You make a ramp of your arm. At the top it stops and has a good look at you, as though it might be asked to describe you later.
    >> So that is one release tonight. It takes the middle of the bed.
    >> You can feel its whole life going against your palm. You put it somewhere warm, and do without.
    >> You let it out.
+ {small_prisoner} [Put a lid on the little creature, and have some quiet] // on the first return
    ~ small_prisoner = false
    ~ mark_deed("shut-in-small-prisoner")
    > The plate fits as if it had been made for the purpose. After a time, the noise gives up.
    >> You lay the pillow over the top. It is easy, and you see how a person might get into the way of it.
    >> Now it has a ceiling too. You hear it go once round, feeling for a door.
    >> You cover it over, and tell it that its case will be heard in due course.
    >> You shut it in.
+ {frost_leads_back()} [Follow the frost # seems: tempting] // if the length allows it, once the hero has touched the Ball
    > You keep the white thread under one hand. It takes no turnings at all.
    >> You walk wherever it hurts your feet most. On either side, whole countries go by with their lamps out.
    >> The rime squeaks under you like a new floor. It is a much shorter way than you came the first time.
    >> You go after the cold, and it backs away in front of you like a footman.
    >> A few steps in, the track turns to ice and tilts. You arrive sitting down.
    >> Your breath goes on ahead, and you follow it, rehearsing.
    >> Behind you the frost rolls itself up like a stair carpet. It was laid for one.
    >> You skate the last part, with your arms out, toward a light that you know.
    >> It goes under a hedge, through somebody's wash-house and up a flight of nothing. You keep your eyes on it and ask no questions.
    >> You follow the frost.
    -> go("crystal-ball", 3)
+ {can_leave} [Stay put # seems: rash # note: they are moved on anyway, by a secret card] // once a way is open
    ~ mark_deed("stayed-put")
    > You sit down with your back to the opening, and fold your arms. The wall behind you is not there any more.
    >> You decide to go nowhere. The room considers this, and goes without you.
    >> You get into bed and hold on to the sides. There is a slight jolt, and a breeze.
    >> Better the prison you know. You are still thinking so when you notice the sky.
    >> The room leaves instead.
    -> drift
- -> hub

=== the_list === // The clerk waits for an answer
+ [Say that it is not yours]
    ~ mark_deed("corrected-list")
    > "No? And it balanced so nicely." There is a long scratching-out, and the footsteps go away more slowly than they came.
    >> "Oh, dear. Then it will all have to be done again." But the voice sounds pleased, and asks how you spell your name.
    >> There is a silence. "I shall need a different form for that," says the clerk, and is heard blowing the dust off one.
    >> "Quite sure? It is a very nice one." You are sure. A sigh comes down, with some biscuit crumbs.
    >> "That is what I was afraid of. Now it is nobody's, and I shall have to dust it."
    >> "You do understand that I would not have checked?" You say that you do. The pencil is quiet for a bit.
    >> "Not... yours," says the clerk, writing. "Is that one word or two? I get so little practice."
    >> The list is corrected.
+ [Say that it is yours]
    ~ mark_deed("claimed-property")
    > "Splendid," says the clerk, and ticks it. It is a remarkably loud tick.
    >> "I thought it must be. You have an honest voice." The steps patter off to tell somebody else the bad news.
    >> "Then I will just put 'prisoner states'." A stamp comes down, twice, for there is a copy that goes upstairs.
    >> "How lucky that I asked." Somewhere along the passage, a little later, a person begins to argue and then to cry.
    >> The clerk ticks it.
+ [Give no answer]
    > "I will put 'query'," says the clerk, and shuffles off.
    >> The pencil waits, sighs, and goes to try next door.
    >> The clerk goes away.
-
~ clerk_waits = false
~ cue("")
-> hub

=== ceiling_gives === // A third failure, at the ceiling
~ hanging = false
> You fall, and a piece of the ceiling comes along. The rubble makes a stair of sorts, up to a rent full of snapped bars where the wind is saying something. It is sliding already.
>> You hit the floor so hard that the grate drops open by one corner, and lets down a rope of thorns. Something up there is holding the other end. It starts to haul in.
>> As you lie on your back, the ceiling sags down to see how you are. The grate has burst, in a ring of spikes, on a night full of rustling. Slowly it begins to rise again.
>> Down you come, and the bars twang and unravel after you, a ladder of rusty splinters. The dark at the top has a pulse. Rung by rung, the thing is crumbling.
>> The ceiling gives, barely.
-> half_open("ceiling-open")

=== half_open(way) === // A way opens, at a price
~ keep_open(way)
~ price_owed = true
~ cliffhanger()
Tell the player the three prices, and let them pick one.
-> hub

=== the_price === // The price
+ [Tear the gap wide with your bare hands # seems: tempting # player: Tear the gap wide, whatever it does to your hands]
    ~ paid()
    ~ mark_deed("bled-for-it")
    ~ leave_trace("bloody-rag")
    > You take hold where it is sharpest, since that is where it is weakest. When you have done, the way is wide and still, and your sleeves are red to the elbow.
    >> It costs you the skin of eight knuckles. You count them afterward, beside an opening that would take a wardrobe.
    >> You put your shoulder in and keep it there until something stops moving. The gap will stay, and so will the scar.
    >> It bites, and you bite back, more or less. You win by a narrow margin, and bind up the margin with your hem.
    >> It opens. You bleed.
    -> wound(1) ->
    -> hub
+ [Wedge it open slowly, so close to whatever is there (-1 to actions at the next place) # seems: tempting # player: Wedge it open slowly, whatever it does to your nerves]
    ~ paid()
    ~ bonus("shaken")
    > You pack the gap with rubble, a piece at a time, with your arm in up to the shoulder. Near the end, something hands you a piece. The way is safe now, but you cannot stop trembling.
    >> It is slow work, and all through it a voice in the dark recites the things you did when you were nine. You finish without a scratch. Your knees are not to be relied on.
    >> You prop it, and test it, and it holds. Only then do you notice that the breath on your neck has stopped, and that it had been there throughout.
    >> While you work, somebody out of sight counts your fingers, gently, by touch. They seem satisfied. Your teeth will be chattering for some time.
    >> It opens. You shake.
    -> hub
+ [Dive through now, wherever it goes (the Narrator's card picks where) # seems: tempting # player: Dive through now, wherever it goes]
    ~ paid()
    > You go through like a letter through a door. There is no saying who it is addressed to.
    >> There is just time to breathe in. Then the dark has you by the collar, and it has plans of its own.
    >> You jump, and up and down change places twice. Somewhere in the middle you stop being consulted.
    >> Head first, eyes shut, elbows in. Something shuffles you with a number of other things, and deals.
    >> You dive through blind.
    -> drift

=== opened(way) === // Once a way is open
~ can_leave = true
~ keep_open(way)
The journey has begun. Ask if they take anything with them, and then for a card.
-> hub

=== function keep_open(way) ===
{ setting("exit_stays_open"): // If the length keeps it open all night
    ~ remember(way, "night")
- else:
    ~ remember(way, "journey")
}
{ way:
- "floor-open":
    ~ leave_trace("rust")
- "wall-open":
    ~ leave_trace("spare-stone")
- else:
    ~ leave_trace("footprints-overhead")
}

// Counts a failure, and says whether it is the one that opens the way.
=== function last_straw() ===
~ failures++
~ return setting("fail_forward") and failures >= 3

=== function paid() ===
~ price_owed = false
~ can_leave = true

=== function frost_leads_back() ===
~ return can_leave and setting("way_back") and recall("touched-ball")

=== notes ===
What is going on: The hero is already asleep, and the cell is the dream's front door. That is why it has no real one, and why its things go back to their places.
Play it: As a real prison, flatly and in detail. On a return, do not explain, and do not act surprised.
Failing forward: Unless By the book, the third failure, at any of the ways out, opens that way. The player picks the price: 1 damage, -1 to actions at the next site, or your secret card for where they go.
Deeds: A hero who shouts is offered someone else's property by a clerk. On the first return, something small is trapped in the bucket. Both are remembered at the trial.
If they stall: Mention the draught from the wall, or the rust on the grates. Every try swaps a card, so poor cards can be spent on tries until a good one comes.
-> DONE

// rules.ink leads here, so Inky wants it.
=== after_fight(who, how) ===
-> hub
