INCLUDE rules.ink

VAR chained = true
VAR mood = "neutral"
VAR wronged = false
VAR provoked = false
VAR fifth_hole = false
VAR asked = false
VAR gifted = false
VAR spoken = false
VAR answered = false
VAR swore = false
VAR slips = 0
VAR caught = false
VAR jammed = false

{ aura:
- "white": // On a white aura, 1 to 3
    ~ mood = "friendly"
- "black": // On a black aura, 7 to 10
    ~ mood = "hostile"
}
~ appear("giant")
{
- shaped("cage"): // As a cage
    > You are standing in a birdcage, and the clouds are underneath it. Four gaps have been bent in the bars, with a chain or a plank leading off from each into the night. Most of the moon is hidden by {an("giant")}, padlocked to the floor.
    >> The floor tilts, and tilts back. {place("prisoner")} hangs from a chain with no top to it, and swings whenever {the("giant")} sighs. You catch hold of a brass padlock to steady yourself, and count four ways out between the bars.
    >> A feather as long as a punt lies across your way. Whatever shed it has gone, by one of four bent places in the ironwork, and someone has put {an("giant")} in instead. They have used a padlock this time.
    >> High in an iron dome, a perch creaks to and fro against the white moon. {the("giant")} has evidently been expected to sing. {he("giant")} sits under it with {his("giant")} mouth shut, and {his("giant")} chain reaches none of the four gaps.
- shaped("mine"): // As a salt mine
    > The air stings your lips. One lantern shows you walls of rose-pink salt, four timbered tunnels, and {an("giant")} folded up under the roof beams. The padlock on {his("giant")} chain is the only thing down here without a crust.
    >> You follow a pair of rails until you bark your shin on a cart. All of {place("prisoner")} has been dug by hand, and you can see the marks of the fingers. Their owner, {an("giant")}, is locked to a ring in the floor, too far from any of the four tunnels.
    >> Something drips, and the drip would fill a pail. {the("giant")} has been crying down here for years, and you begin to wonder about all this salt. Past a great brass padlock, four tunnels go off into the pink dark.
    >> The pit props are groaning, all but one, which turns out to be a shin. You follow it up past the lantern to {an("giant")}. A keyhole gapes level with your chest, and there is a different draught from each of four tunnels.
- else: // As a vault
    > It is a cell like yours, built for someone ten times your size. The torch on the pillar is a whole pine tree. Four ragged openings gape under the arches, and in the middle of the floor, in chains, sits {an("giant")}.
    >> You come out at the foot of a wall that goes up into the dark. What you took for a heap of sacks breathes in, and a chain as thick as your leg slides over the flagstones. {an("giant")} is watching you, between four black holes in the stone.
    >> The scratches in {place("prisoner")} are in groups of five, and each is longer than you are. {an("giant")} is adding another with {his("giant")} thumbnail. {his("giant")} chain stops just short of the four openings, and ends in a padlock like a bread oven.
    >> You might be in a cathedral, but for the smell. Where the altar would go there is an iron ring, a brass padlock and {an("giant")}. Four holes have been gnawed along the bottom of the walls, and you realise that here you are the mouse.
}
>> Chains, and {the("giant")}.
{
- returns > 0 and recall("freed-giant"): // On a return, if the hero has opened the lock before
    > The padlock you opened is shut again. {he("giant")} looks at you as if {he("giant")} almost remembers.
    >> "Got out," {he("giant")} says, puzzled. "Walked and walked. Was here."
    >> Your own scratches are still bright round the keyhole. {he("giant")} shrugs, with a noise like an anchor going down.
    >> All to do again.
- returns > 0: // On any other return
    > {he("giant")} has grown since you last saw {him("giant")}, and the chain has grown to match.
    >> {he("giant")} has kept the place where you stood last time, and swept it.
    >> "You," {he("giant")} says, and moves a foot so that you can get at the lock.
    >> {he("giant")} knows you.
- shaped("giant"): // As a giant
    > A yellow bird sits on his shoulder, free to go whenever it likes. He is breathing sideways so as not to blow it off.
    >> His one big tooth has worn a groove in his lip. He tries to tidy his hair for you, and the chain will not go that far.
    >> A tear sets out down his cheek. You have time to step aside.
    >> He hooks a finger in his iron collar, like a farmhand at a wedding. A small yellow bird looks out of it.
    >> He looks down hopefully.
- shaped("ogress"): // As an ogress
    > She has a pink flower in her topknot. It was fresh when they brought her in.
    >> She pulls her sacking straight, now that there is company. One tusk has been worn flat against the iron.
    >> Under the riveted collar, her grey-green neck is rubbed raw. She sees you notice, and draws her hair across it.
    >> She has been humming, so low that you took it for your own stomach. She stops in the middle of the verse.
    >> She lifts her wet face.
}
~ cue("giant")
-> traces ->
{ mood:
- "friendly": // On a white aura, 1 to 3
    Once free {he("giant")} will be friendly, with or without a gift.
- "neutral": // On a red aura, 4 to 6
    Once free {he("giant")} will be neutral, but fruit or water would make {him("giant")} friendly.
- else: // On a black aura, 7 to 10
    Once free {he("giant")} will be hostile, but fruit or water would make {him("giant")} friendly.
}
-> hub

=== traces === // What another hero has left
{
- found_trace("broken-chain"): // After another opened the padlock
    > A broken chain lies off to one side, with its padlock hanging open. Somebody your size got that undone, and somebody much larger stamped on the rest. The new lock is the same make.
    >> You climb over the links of an older chain, unlocked first and torn to bits afterward. A small oily handprint shows just where to push.
    >> These irons still have the smith's chalk on them. The last set has been swept into a heap, broken, with a sprung lock on top.
    >> A broken chain lies near.
    { setting("fail_forward"): // Unless By the book
        ~ bonus("heartened")
    }
- found_trace("handprint"): // After another left the prisoner in chains
    > At the very end of the chain's reach, a huge hand has left its print in the floor. The tracks of two bare feet start again just beyond the fingertips, a long way apart.
    >> One fist is closed on a scrap of shirt, the same prison issue as yours. "Went," {he("giant")} explains.
    >> The ring has been dragged half round, toward the way that somebody left.
    >> Someone left {him("giant")} here.
- found_trace("pip"): // After another's gift
    > {he("giant")} has something tiny put by on one knee, and checks that it is still there. It seems to be the wet spot where a present was.
    >> {he("giant")} sniffs at your hands before anything else. Somebody has been giving {him("giant")} ideas about visitors.
    >> Someone has been kind here.
- found_trace("small-wound"): // After another attacked
    > There is a fresh nick on {his("giant")} ankle, about as high as you could reach. {he("giant")} moves that foot well away from you.
    >> A dent in the floor has five knuckles, and is still warm. You cannot tell whether it missed.
    >> Someone picked a fight here.
}
->->

=== hub ===
{ caught and chained: // With an arm in the lock
    -> arm_in_lock
}
+ {chained and standing("giant")} [Speak to {him("giant")}] // while the chain is on
    ~ spoken = true
    > "Loose," says {the("giant")}, and your knees buzz. {he("giant")} points at the padlock. "You can?"
    >> "First loose," says {the("giant")}. "Then talk. You know locks?"
    >> {the("giant")} holds the padlock out toward you on one palm, and raises both eyebrows.
    >> {he("giant")} listens to all of it, nodding. "Yes," {he("giant")} says. "Lock. Can you?"
    >> "Big hands," {he("giant")} says, showing you. "Small hole. You have small hands. Good at it?"
    >> You get as far as your name. A finger comes down, turns you gently round by the head, and leaves you facing the keyhole.
    >> "Had words," {he("giant")} says. "Used them up. Kept one. Out?"
    >> "Loose," {he("giant")} repeats.
+ {can_answer()} [Swear that you have a key, and will fetch it # note: a lie, which changes no number] // once, after speaking
    ~ answered = true
    ~ swore = true
    ~ mark_deed("swore-to-giant")
    > "Key," {he("giant")} breathes. {he("giant")} starts getting {his("giant")} things together, which does not take long.
    >> It comes out very smoothly. {the("giant")} believes every word, and asks what colour it is.
    >> {he("giant")} holds out a little finger for you to shake on it. You need both arms.
    >> {he("giant")} believes you.
+ {can_answer()} [Admit that you may not be able to help] // once, after speaking
    ~ answered = true
    ~ mark_deed("levelled-with-giant")
    > {the("giant")} takes this in slowly, like a cellar filling. "Rest all said yes," {he("giant")} says. "Try, though."
    >> You explain that you are a prisoner yourself, and not a gifted one. "Same," {he("giant")} says.
    >> The great shoulders come down a yard. But {he("giant")} nods, and breathes on your hands to warm them for the work.
    >> {he("giant")} takes it quietly.
+ {chained and not jammed} [Pick the padlock # action: daunting Dexterity # seems: tempting] // while the chain is on
    { outcome == success: // On a success
        -> freed
    }
    ~ slips++
    { slips >= 2 and setting("fail_forward"): // On a second failure, unless By the book
        -> spring_slips
    }
    > You are in the keyhole up to the shoulder when the last tumbler drops back.
    >> The spring throws you out on your back, smelling of oil. You did feel something give, over to the left.
    >> You nearly have it. Above you, someone has been holding a very large breath, and it goes at just the wrong moment.
    >> There are five levers in there, each like an oar, and you have the use of two arms and a chin.
    >> Something clicks, beautifully. It was your wrist.
    >> You draw out an old nest, a spoon and a yard of somebody's sleeve. That ought to leave more room for next time.
    >> The works turn halfway, think about it, and walk you back to where you began.
    >> You push what feels like the bolt, and the lock gets one notch tighter. At least you know which way it goes.
    >> The padlock holds.
+ {chained} [Break the lock or the chains # seems: rash] // while the chain is on
    > You might as well hit a mountain. There are tooth marks in the iron from someone who tried harder.
    >> The blow rings up your arm and out through your ears. Where it landed, the metal is a little cleaner.
    >> You brace both feet and haul until you see colours. One link rolls over in its sleep.
    >> Stamped on the brass is a list of things that have been tried. Yours is near the top, and picking is not on it.
    >> Not a scratch.
    No force or spell harms them. The lock can only be picked.
+ {has("fruit") and open_to_gifts()} [Offer {him("giant")} fruit # anytime # seems: tempting] // with fruit, unless the hero attacked
    ~ take("fruit")
    > {the("giant")} takes the fruit between two fingernails, and smells it for a long time before eating it. "Outside," {he("giant")} says thickly.
    >> It has a leaf on it still. {the("giant")} swallows the fruit without noticing, and cannot stop looking at the leaf.
    >> {the("giant")} divides it with enormous care, and gives you back the bigger half. You have to insist.
    >> "Had a tree," says {the("giant")}, chewing. "Once. Sat by it."
    >> {he("giant")} eats, and softens.
    -> won_over
+ {has("water") and open_to_gifts()} [Offer {him("giant")} water # anytime # seems: tempting] // with water, unless the hero attacked
    ~ take("water")
    > It is one drop, to {him("giant")}. {the("giant")} holds it on {his("giant")} tongue with {his("giant")} eyes shut, and {his("giant")} fists come undone.
    >> {the("giant")} wets a fingertip, and washes one small patch of face. It is a much younger face than you thought.
    >> You pour it into a crack in {his("giant")} lip. "Rain," {he("giant")} says, when {he("giant")} has found the word.
    >> {he("giant")} drinks, and sighs.
    -> won_over
+ {will_talk() and not asked} [Ask about the openings # seems: tempting] // once free, and friendly or neutral
    ~ asked = true
    > {the("giant")} lies down and puts an arm into each opening, up to the shoulder. "Prickly," {he("giant")} reports. "Wet. Door. Round thing."
    >> {he("giant")} reaches through the first, and says, "Ow. Prickly." The second is wet, and in the third {he("giant")} raps on a door. At the fourth {he("giant")} takes longer: "Round thing."
    >> "Wet," says {the("giant")}, shaking off a sleeveful. "That one, door. That one, prickly. That one has a round thing in."
    >> {he("giant")} goes along them like a farmer at lambing, cheek to the floor. You gather that there is a door, a round thing, something prickly and something wet.
    >> "Door," {he("giant")} says, rummaging. "Round thing, cold. This one wet." {he("giant")} sucks a finger, and you work out for yourself that the last is prickly.
    >> Words fail {him("giant")}, so {he("giant")} acts them. You get prickly at once, and wet, and door; the other is just some kind of round thing.
    >> {he("giant")} has had years to wonder, and tries all four with {his("giant")} eyes closed. "Round thing. Prickly. Door. Wet. Huh."
    >> "Prickly. Wet. Door. Round thing."
    { fifth_hole: // If there is a fifth hole
        > {he("giant")} tries the new hole too. "Empty."
        >> "And mine," {he("giant")} adds, feeling about in it. "Empty. Small, too."
        >> The fifth turns out to be empty, and {he("giant")} is a little embarrassed.
        >> As for the one {he("giant")} made: "Empty. Smells like you."
        >> The fifth: "Empty."
    }
    ~ cliffhanger()
+ {will_talk() and asked} [Ask {him("giant")} to fetch something out] // after asking
    > {he("giant")} gropes about with {his("giant")} tongue between {his("giant")} teeth, and brings out a closed fist. There is nothing in it. {he("giant")} seems as sorry as you are.
    >> "Got it," {he("giant")} says, and then, "Had it."
    >> There is a long tug of war, which the other end wins. "Wants you to go there," {he("giant")} pants.
    >> Nothing comes out.
+ {asked} [Take the prickly opening] // after asking
    > You crawl in among twigs, and the twigs become branches.
    >> Something combs your hair the wrong way for fifty yards. It smells green.
    >> You go in backward, to save your eyes, and sit down on a root.
    >> The passage grows bark. A bird's nest goes by at the level of your chin, and you are suddenly starving.
    >> Thorns, then leaves.
    -> go("forest", 3)
+ {asked} [Take the wet opening] // after asking
    > The way underfoot is damp, then wet, then running.
    >> A drip finds the back of your neck, and goes to fetch the others.
    >> You splash through.
    -> go("fountain", 3)
+ {asked} [Take the opening with the door] // after asking
    > You grope forward until there is night air on your face, and chimney smoke in it.
    >> A yellow speck shows ahead, and slowly grows a window frame.
    >> You make for the door.
    -> go("tower", 3)
+ {asked} [Take the opening with the round thing # seems: tempting] // after asking
    > The way is perfectly straight, and there is a cold light at the end.
    >> Ten paces on, you can see your breath. Twenty, and it is blue.
    >> "Mind," {he("giant")} calls after you. "It looked at my hand."
    >> One snowflake comes to meet you, and then turns round and goes ahead.
    >> The clink of iron dies away behind. It is all gently downhill from here, like the side of a bowl.
    >> You go toward it with your arms wrapped round you. Somewhere in front, a chair is being drawn up.
    >> On, into the cold.
    -> go("crystal-ball", 3)
+ {asked and fifth_hole} [Take the empty fifth hole # seems: rash # player: Take the fifth hole] // after asking, if there is one
    > You climb in alone. It gets smaller as you go, and more familiar.
    >> There is nothing in it at all, until your hand comes down on straw.
    >> It leads somewhere familiar.
    -> go("cell", 3)
+ {will_talk() and fifth_hole} [Go along with {him("giant")}] // if friendly
    > You follow {him("giant")} through. {his("giant")} strides get longer and longer, and soon {he("giant")} is only a thudding, far ahead, and then not even that.
    >> You ride in a pocket, among crumbs like loaves, while {he("giant")} tells you everything {he("giant")} is going to do. The pocket has a hole in it.
    >> "Keep up," {he("giant")} says happily, and takes one step. You never see {him("giant")} again.
    >> You hold on to a finger in the dark. Some way along, you notice that it is a handrail.
    >> You soon lose {him("giant")}.
    -> leave
- -> hub

=== spring_slips === // The lock is spoiled
~ caught = true
> The mainspring jumps its post and comes down across your forearm. Your fingertips are on the bolt. You could draw it, if you left the arm where it is.
>> Deep in the brass, a row of teeth begins to close on your elbow. They will turn the bolt as they go, provided that they have something to bite on.
>> A pin shears, and drops away tinkling. There is a gap where it was, just the size of your thumb, and the whole weight of the works is coming round.
>> Everything inside lines up at last, with the skin of your wrist caught in the middle. One more turn would do it, and you would have to be the one who turns.
>> You have bent something, and the wards are sliding shut for good. A hand would wedge them. It would not enjoy it.
>> The lock traps your arm.
There will be no more picking. It opens for 2 damage, or never.
~ cliffhanger()
-> hub

=== arm_in_lock === // Failing forward
+ [Bear it, and draw the bolt # seems: tempting # note: 2 damage, and the lock opens # player: Draw the bolt, whatever it does to your arm]
    ~ caught = false
    ~ mark_deed("bore-the-spring")
    > You look at something else, and pull. The noise is partly the lock.
    >> You count three, and go on two, so as to take yourself by surprise.
    >> It takes as long as a short prayer, and you use different words.
    >> Brass grinds over bone. You will have the maker's name on you, backward, for some time.
    >> It hurts, and it turns.
    -> wound(2) ->
    -> freed
+ [Snatch your arm out # note: the lock jams for good, but the hero may leave in peace # player: Save your arm, and give up the lock]
    ~ caught = false
    ~ jammed = true
    ~ provoked = true
    ~ mark_deed("saved-own-arm")
    > You get it out whole, and the keyhole snaps shut like a mussel. Nothing will stop you leaving now. The chain has gone quite slack.
    >> Behind your fingers, every lever drops at once, for ever. No one reproaches you, and all four openings are clear.
    >> The lock jams for good.
    -> hub

=== freed === // The padlock opens
~ chained = false
~ scenery("unchained")
~ remember("freed-giant", "night")
~ leave_trace("broken-chain")
> The shackle swings open, and the chain pours off onto the floor with a noise like a falling belfry.
>> After all that, it opens with a tick, like a jewel box. The manacles drop one after the other, and each bounces you off your feet.
>> The bolt slides. You run for it, with iron coming down all round you in loops.
>> The padlock yawns. Link by link, and then all in a rush, years of chain run out through the ring.
>> You feel the last lever lift, as sweetly as a latch at home. Where the irons were, the skin is as pale as a root.
>> Rust falls on you like brown snow. When it clears, the lock is lying open, and nothing is fastened to anything.
>> There is a clank, and then a silence with no clinking in it, the first for a long while.
>> The chains fall.
{ not standing("giant"): // If the prisoner has been struck down
    > {he("giant")} does not stir.
    >> It makes no difference now.
    -> hub
}
~ mark_deed("unchained-giant")
{
- mood == "friendly": // If friendly
    -> makes_a_hole
- mood == "neutral": // If neutral
    > {the("giant")} rubs {his("giant")} ankle. {he("giant")} looks at you without thanks and without malice, and waits to see what you want.
    >> "Took your time," says {the("giant")}. {he("giant")} stretches an arm, which goes on and on, right into one of the openings.
    >> {the("giant")} goes on sitting in exactly the same position, to see what it is like by choice. "Owe you one ask," {he("giant")} says.
    >> {he("giant")} counts {his("giant")} hands and feet, and gets the answer {he("giant")} expected. You may have a question, it seems, if it is short.
    >> {he("giant")} waits, unmoved.
    ~ cue("giant-loose")
    {he("giant")} lets the hero be, and will answer questions.
- else: // If hostile
    > {the("giant")} stands up, and up, and begins to laugh. "Stupid," {he("giant")} says fondly, and lifts {his("giant")} foot.
    >> "Not ask," says {the("giant")}, with a slow, spreading laugh, "what I was in for." A shadow the shape of a hand closes round you.
    >> The tears stop as if at a tap. {he("giant")} laughs, and licks {his("giant")} lips, and you recall that you have seen no food here.
    >> "Swore I'd squash the next one I could reach," {he("giant")} chuckles. "Could not reach, till now."
    >> {he("giant")} laughs, and attacks.
    ~ cue("giant-angry")
    ~ cliffhanger()
    Nobody can win this. Opening the range once gets away, and fruit or water would still turn {him("giant")}.
    -> fight("giant")
}
-> hub

=== won_over === // After a gift
~ gifted = true
~ mood = "friendly"
~ calm()
~ mark_deed("fed-giant")
{ chained: // If the chain is still on
    ~ leave_trace("pip")
    > Then {he("giant")} points at the padlock, quite gently.
    >> After a decent pause, the lock is nudged an inch in your direction.
    >> "Good," {he("giant")} says. "Now lock? No rush."
    >> {he("giant")} wipes the keyhole with {his("giant")} thumb, so that it will be nice for you.
    >> Nothing is said about the chain. It is merely rattled, once, as one might cough.
    >> That leaves the padlock.
    -> hub
}
-> makes_a_hole

=== makes_a_hole === // A friendly giant
~ fifth_hole = true
{
- shaped("cage"): // In the cage
    > {the("giant")} crows with joy, and parts two bars like curtains, and there is a fifth hole, full of stars. "Come too?"
    >> The whole cage lurches as {he("giant")} stands. {he("giant")} picks out a few bars, as one bones a herring, and offers you first go through the fifth hole.
- shaped("mine"): // In the mine
    > {the("giant")} cries a little, and it goes with the walls. Three scoops of one hand make a fifth hole in the salt, and pink crumbs roll round your ankles. "Come too?"
    >> "Last shift," {he("giant")} says, and puts a shoulder through the side of the mine. When the glitter settles, {he("giant")} is beckoning from a fifth hole.
- else: // In the vault
    > {the("giant")} beams at you. {he("giant")} digs {his("giant")} fingers into the nearest wall, and tears out a fifth hole as easily as breaking bread. "Come too?"
    >> {he("giant")} lifts a dozen stones out from under an arch, and stacks them neatly. "Fifth hole," {he("giant")} says. "Ours."
}
>> "Friend," {he("giant")} decides, and pats you, and you get up again. None of the four ways out is {his("giant")} size, so {he("giant")} kicks a fifth and asks you along.
>> {he("giant")} is so pleased that {he("giant")} flings both arms wide, and one of them makes a fifth opening. "Meant to," {he("giant")} says. "You come?"
>> A fifth hole. "Come too?"
~ cue("giant-glad")
Asking about the openings first is worth far more than going with {him("giant")}.
-> hub

=== on_attack ===
{ chained: // If the chain is still on
    ~ mark_deed("struck-giant")
}
~ wronged = true
~ mood = "hostile"
~ caught = false
~ leave_trace("small-wound")
> {the("giant")} looks at you, and then at {his("giant")} own hand, comparing sizes. The hand closes.
>> It takes {him("giant")} a moment to understand what you are doing down there. "Oh," {he("giant")} says. "One of those."
>> {he("giant")} has wanted something to hit for years, and had been too well brought up to ask.
>> {he("giant")} rounds on you.
~ cue("giant-angry")
{he("giant")} fights to the death. Opening the range once gets away.
-> fight("giant")

=== on_cast ===
{ chained and outcome == success and spell != "heal" and target == "": // If a spell is aimed at the lock or the chains
    > The iron drinks the spell, and is not even warm.
    >> Your magic goes in at the keyhole. After a while, a little smoke ring comes out.
    >> The iron ignores it.
    No spell harms lock or chains.
}
-> hub

=== on_leave ===
{ chained and standing("giant") and not provoked: // Leaving the prisoner in chains
    ~ provoked = true
    ~ caught = false
    ~ range("melee")
    ~ leave_trace("handprint")
    { slips == 0: // If the hero never tried the lock
        ~ mark_deed("left-giant")
    }
    { swore: // After the lie about a key
        > "Key not that way," says {the("giant")} slowly. "No key." The chain comes up off the floor all at once.
        >> You call out that you will be back with it directly. {he("giant")} has heard that from everyone, and this time {he("giant")} grabs.
    - else:
        > {the("giant")} sees which way you are edging. {his("giant")} face crumples, and then it hardens, and the chain snaps taut as {he("giant")} lunges.
        >> "No," {he("giant")} says. "No, no. Stay." It is meant as a hug, and it would kill an ox.
    }
    >> You have gone six steps on tiptoe when the clinking behind you stops. Then it all comes at once.
    >> "They all go," says {the("giant")}, quite softly. An arm sweeps round to shut off the way, with a gap under the elbow.
    >> A worn curve on the floor shows how far {he("giant")} can reach. You are three strides inside it when {he("giant")} roars.
    >> {he("giant")} lunges after you.
    ~ cue("giant-angry")
    {he("giant")} reaches only to melee range. One good run, an average action, and the hero is clear.
    -> fight("giant")
}
> You pick an opening, and duck inside.
>> One way out looks much like another, so you let your feet decide.
>> You count them off with a nursery rhyme, and take the one that it lands on.
>> There is a draught from the second on the left. It will do.
>> You take an opening.
-> leave

=== after_fight(who, how) ===
{ how:
- "fled": // If the hero escaped
    > A hand slaps the floor behind you, and the wind of it throws you through the nearest opening.
    >> You dive between two fingers, and keep going. The howl follows you much farther than the arm can.
    >> A thumb and finger meet on the tail of your shirt. You leave them the tail.
    >> You roll through a gap, never mind which. An eye fills it behind you, and blinks, and is wet.
    >> Something like a barn door goes by just over your head. You are a good way off before you stop running bent double.
    >> You get clear.
    -> leave
- "won": // If the prisoner dropped
    > {he("giant")} goes down, and everything loose jumps a foot. The four openings are all yours, and there is nobody left to ask about them.
    >> The fall goes on for some time. Lying flat, {he("giant")} looks as though {he("giant")} has been let off something.
    >> {he("giant")} topples.
- "calmed": // If you ended the fight
    ~ provoked = true
    ~ wronged = false
    { mood == "hostile": // If hostile
        ~ mood = "neutral"
        {he("giant")} is neutral now.
    }
}
-> hub

=== function can_answer() ===
~ return chained and standing("giant") and spoken and not answered and not jammed

=== function open_to_gifts() ===
~ return standing("giant") and not wronged and (mood != "friendly" or fighting() or (chained and not gifted))

=== function will_talk() ===
~ return not chained and standing("giant") and mood != "hostile"

=== notes ===
What is going on: {the("giant")} is the hero, as the dream sees them: strong, stuck, and no good at asking. This is the crossroads. Freed and questioned, {he("giant")} shows the short way to {place("crystal-ball")}, which {he("giant")} calls the round thing.
Play {him("giant")}: Slowly, in short words, with your voice as low as it will go. Give the clues with no hint of which is best.
Failing forward: Unless By the book, a second failure at the padlock traps the hero's arm. They may take 2 damage and open it, or pull free, which jams it for good and lets them leave in peace.
If they stall: {he("giant")} rattles the padlock and says please. Once {he("giant")} is free, have {him("giant")} glance at the openings and flex an arm.
-> DONE
