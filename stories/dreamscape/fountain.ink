INCLUDE rules.ink

VAR drunk = false
VAR omen = ""
VAR studies = 0
VAR searched = false
VAR empty_searches = 0
VAR spotted = false
VAR roused = false
VAR ring_settled = false
VAR toad_helped = false

{
- shaped("spring"): // As a spring
    > There is no moon here, and no need of one. {place("fountain")} falls shining out of a crack in the cliff, breaks on a ledge, and lights the bushes turquoise from below. The boulders round the pool are just the height to lean over.
    >> The rock has been keeping this to itself for a thousand years, and now it all comes out at once. Ferns nod under the spray of {place("fountain")}, and thick bushes shoulder in on both sides. Where a drop lands on your knuckle, an old scar itches.
    >> You follow a glowing trickle uphill between the bushes, and it brings you to {place("fountain")}. The water drops from high in the moss with a noise like a long, contented breath. Your tongue feels like a strip of felt.
- shaped("ford"): // As a ford
    > Six stepping stones cross a river so calm that the moon lies on it in one piece. A willow leans over {place("fountain")}, and bushes crowd both banks. From the third stone you could reach the cleanest water that you ever saw.
    >> Fireflies show you down through the bushes to {place("fountain")}. A broken bulrush comes floating along the silver water, and by the time that it passes you it is whole.
    >> The path walks into the river without a pause, and leaves you to manage {place("fountain")} by yourself. It is shallow, slow and cold, and smells of mint. Between the bushes, the bank is printed all over with the hands of people who stopped to drink.
- else: // As a fountain
    > You hear {place("fountain")} before you see it. It stands in a ring of dark bushes, brimming, and lit by nothing but its own blue water. The rim is worn into hollows by other people's knees.
    >> Water climbs out of {place("fountain")}, hangs for a moment too long, and comes down from bowl to bowl without a splash. Thick bushes crowd up to the stone. You notice how dry your mouth is.
    >> In the middle of nowhere, somebody has built {place("fountain")}, planted bushes round it, and gone away. It is still running. Where the spray lands on a cracked flagstone, the crack is closing.
}
>> Bright water, among bushes.
{ returns > 0: // On a return
    { recall("killed-toad"): // If the hero has killed the toad here
        > At the water's edge is a very small grave, with fresh flowers on it.
        >> The water draws back an inch as you come near. It remembers what you did here.
        >> Your victim is not forgotten.
    - else:
        > The water runs a little louder when you come in sight.
        >> Your reflection is there ahead of you, and has been keeping your place.
        >> A ripple comes across to meet you, and noses your foot.
        >> It knows you.
    }
}
{
- found_trace("knee-prints"): // If another hero drank
    > Two wet knee marks are drying at the edge, and next to them lies a prison rag, of the kind that is tied round a sore place.
    >> Someone has drunk here lately, in a hurry, and dripped. Each drip has a daisy in it.
    >> Someone drank here before you.
- found_trace("tiny-cairn"): // If another hero killed the small creature
    > Five pebbles have been piled up by the water, over something about the size of a bun. It was not done by hands.
    >> All round the edge, small voices are croaking one low note. They stop, and look at your feet, and decide that it was some other pair.
    >> Something small was killed here.
- found_trace("ring-hung"): // If another hero hung up the ring
    > A twig has been bent into a hook, and whatever hung there has been collected. In the mud below is written THANK YOU, WHOEVER YOU WERE. It was not you, but it cheers you all the same.
    >> Far off, a woman is telling everybody that she has got it back, that some stranger hung it on a bush. You stand a little straighter, on behalf of strangers.
    >> A loaf has been left on a stone, with a note: FOR THE ONE WHO DID NOT KEEP MY RING. It is not yours to eat, but the smell is sustaining.
    >> Someone was honest here.
    ~ ring_settled = true
    { setting("fail_forward"): // Unless the night is By the book
        ~ bonus("heartened")
    }
- found_trace("ring-gone"): // If another hero kept the ring
    > Somebody has been over every inch of the bank on hands and knees, looking for something small. Another, barefoot, had walked off whistling.
    >> A notice is tied to a twig: LOST, A RING, AND I SAW YOU. The ink is wet.
    >> Someone was light-fingered here.
    ~ ring_settled = true
- found_trace("wet-hat"): // If another hero beat the giant creature
    > A hat lies by the water, very wet, and partly digested. The ground around it has been thoroughly fought on.
    >> The bank is squashed flat, as if a cart had fainted on it. Bare footprints lead away from it, swaggering.
    >> There was a fight here.
}
{ not ring_settled: // Unless another hero has just been at the ring
    > Somebody's wedding ring is winking in the shallows.
    >> Just under the surface lies a plain gold ring, where a cold hand let it slip.
    >> A minnow is swimming to and fro through a lost wedding ring.
    >> Near the edge, one small ripple never moves. It is gold, and was made for a finger.
    >> Someone took off a wedding ring here to wash, and it is still waiting on its stone.
    >> You tread on something at the brink, and it prints a neat circle in your heel: a gold ring, worn thin by a long marriage.
    >> A lost ring glints.
}
{
- arrival <= 3: // On a 1 to 3
    ~ appear("toad")
    {
    - shaped("salamander"): // As a salamander
        > {an("toad")} lies on a mossy stone, black and gold, like something dropped by a duchess. It smiles at you. It has strayed from the water, and is beginning to look dry.
        >> One spark hangs in the air, and under it sits {an("toad")} with its tail curled. It has set out for the water, and at this rate will be there by autumn.
        >> A strip of black ribbon with yellow spots lifts one end, and is {an("toad")}. Dust has stuck to all four of its hands.
    - shaped("toad"): // As a toad
        > {an("toad")} sits under a red toadstool, as plump as a purse, minding its own business. It could do with a wetting.
        >> A clod of earth blinks, one eye at a time, and is {an("toad")}. It gazes at the water like someone who has missed the last coach.
        >> You nearly kneel on {an("toad")}. It swallows, drily, and goes on hoping that the water will come to it.
    - else: // As anything else
        > {an("toad")} is here too, small and dusty, a yard short of the water.
    }
    >> Something the size of a bun has got as far as the last dry stone, and run out of ideas. It is {an("toad")}.
    >> {an("toad")} is sitting just where the splashes do not reach. {he("toad")} leans toward each one.
    >> {an("toad")} sits nearby.
    ~ cue("toad")
    It is just what it seems, and killing it is bad luck.
- arrival <= 6: // On a 4 to 6
    {an("giant-toad")} is hiding in the bushes, and will surprise a hero who drinks without having searched them.
- else: // On a 7 to 10
    Nobody is here, but let them wonder.
}
-> hub

=== hub ===
+ {not put_off()} [Drink # seems: tempting] // unless the hero has seen the skull or the giant toad
    -> drink
+ {put_off()} [Drink anyway # seems: rash] // instead, after seeing the skull or the giant toad
    ~ mark_deed("drank-regardless")
    -> drink
+ {not drunk and omen != "words"} [Hesitate, and study the water # action: average Perception # player: Study the water] // before drinking
    -> study
+ {not spotted and not bushes_beaten()} [Search the bushes # action: average Perception] // until something is found
    -> search
+ {has("water") < vessels()} [Fill something with water # seems: tempting] // with an empty cup, bucket or flask
    -> fill
+ {vessels() == 0} [Try to carry some away] // with nothing to put it in
    > You get three steps with your hands cupped, and then you are carrying wet hands.
    >> You soak your sleeve, meaning to wring it out later. The water climbs down and goes home.
    >> It runs through your fingers.
    It takes the cup, the bucket or the flask.
+ {not ring_settled} [Hang up a lost wedding ring where its owner will see it # player: Hang the ring where its owner will see it] // once; this or the next
    ~ ring_settled = true
    > The ring would buy a horse. You thread it on a twig at eye level, and look back only twice.
    >> Inside the gold it says COME HOME. You tie it to a branch with a bit of your hem, so that somebody can.
    >> It happens to fit you perfectly. You work it off again over the knuckle, and leave it winking on a thorn.
    >> You dry it on your shirt, and think of all that a guard might do for it. Then you find a forked stick, and plant it where the path comes down.
    >> A spider has a thread going spare. You leave the ring turning on it, throwing a speck of light up the way that its owner must come.
    >> You hang the ring up.
    ~ mark_deed("returned-ring")
    ~ leave_trace("ring-hung")
+ {not ring_settled} [Keep the lost ring for yourself # note: it buys nothing] // once; this or the last
    ~ ring_settled = true
    > There is a name engraved in it, and the name of a farm. You find that if you wear it, neither shows.
    >> You hook it with one toe, while admiring the view. Your reflection goes on holding out its hand.
    >> Anyone so careless, you reason, cannot have been very much married. It goes on your thumb, and is slow to get warm.
    >> You will hand it in, of course, at the first proper place. You cannot at the moment think what such a place would look like.
    >> You keep the ring.
    ~ mark_deed("kept-ring")
    ~ leave_trace("ring-gone")
+ {standing("toad")} [Poke {the("toad")}, or try a greeting or a kiss # player: Try a kiss on {the("toad")}] // with the normal toad
    > {the("toad")} puts up with it.
    >> {the("toad")} shuffles round until {he("toad")} is facing the other way.
    >> You wait a decent interval. {he("toad")} is still {an("toad")}.
    >> You get a long, level look, as from someone who has been through all this with other people.
    >> Nothing comes of it.
+ {standing("toad") and not toad_helped} [Lift {the("toad")} into the shallows] // with the normal toad, once
    ~ toad_helped = true
    > {he("toad")} weighs about as much as an egg, and is frightened all down your wrist. In the wet, {he("toad")} spreads out every toe.
    >> You make a litter of your two hands. {the("toad")} rides in it like a dowager, and sinks up to the eyes with a tiny sigh.
    >> It is a journey of one pace, and {he("toad")} shuts {his("toad")} eyes for it. The dust floats off in a ring, and there are colours underneath.
    >> You lower your hand until the water takes the weight. One foot stays on your finger for a moment longer than it needs to.
    >> {the("toad")} soaks, gratefully.
    ~ mark_deed("wetted-toad")
- -> hub

=== study === // Studying the water
{ outcome == success: // If it succeeds
    ~ omen = "words"
    > The ripples run together into handwriting, round and patient. It says: DRINK, AND BE MENDED.
    >> Bubbles come up in rows, and hold their places long enough to be read. DRINK, they say. IT HEALS. THERE IS NOTHING TO PAY.
    >> The light on the surface spells out DRINK AND GET WELL. As you still do not move, it adds a line underneath, and then another.
    >> Some floating seeds shuffle about, change places twice, and come to attention. They spell DRINK. YOU WILL FEEL BETTER.
    >> Your reflection holds up a card, the right way round. It reads: GOOD FOR WOUNDS. DRINK SOME.
    >> It says: DRINK, BE HEALED.
    -> hub
}
~ studies++
{
- outcome == mishap: // On a mishap
    ~ omen = "skull"
    > Your reflection thins, and grins, and is a skull. Two long bones drift up and cross beneath it.
    >> The foam gathers into a skull, with crossed bones under its chin, as neat as the label on a bottle.
    >> A skull and crossbones.
    The warning is false.
- studies >= 2 and setting("fail_forward"): // On a second failure, unless By the book: it works, at a price
    ~ omen = "words"
    > You lean closer, and closer, and your hand skids, and you split your lip on a stone. The red uncurls in the water and makes letters: DRINK. IT WILL MEND THAT TOO.
    >> You stare until you are giddy, and sit down hard on something pointed. From that angle it is perfectly plain, written right across the surface: GOOD FOR BRUISES. DRINK.
    >> You slip. It says DRINK.
    -> wound(1) ->
- else: // On a failure
    > It looks wet. Your reflection seems to be waiting for you to make up your mind.
    >> You watch until your eyes swim, and it goes on being water.
    >> Something begins to form on the surface, but you are breathing on it.
    >> The water tells you nothing.
}
-> hub

=== search === // Searching the bushes
~ searched = true
{ outcome == success and standing("giant-toad"): // On a success, if the giant toad is there
    ~ spotted = true
    ~ appear("giant-toad")
    {
    - shaped("giant-salamander"): // As a salamander
        > Those yellow flowers are all on one log, and the log has a pulse. It is {an("giant-toad")}, as long as a barge, with its tiny eyes fixed on the water's edge.
        >> You climb over something black and slippery, and some time later come to its head. {the("giant-toad")} pays no attention. It is dribbling, and only wants people who are bending down.
        >> You tug at a wet black root, and thirty feet away something sighs. It is the tail of {an("giant-toad")}, whose other end is aimed at the drinking place.
    - shaped("giant-toad"): // As a toad
        > You put your hand on a mossy boulder, and it breathes. It is {an("giant-toad")}, as big as a hay cart. It ignores you, and goes on watching the place where people kneel to drink.
        >> One bush has warts. You follow them upward to the chin of {an("giant-toad")}, which moves its head a little, since you are blocking its view of the water.
        >> Two orange lamps are hanging in the leaves, a yard apart. Under them is the rest of {an("giant-toad")}, waiting with great professionalism for somebody to be thirsty.
    - else: // As anything else
        > You part the branches, and there is {an("giant-toad")}, lying in wait for whoever drinks.
    }
    >> There is a heap of hats in here, and a heap of belt buckles. Between them, facing the water with {his("giant-toad")} mouth ajar, is {an("giant-toad")}.
    >> You find {an("giant-toad")}.
    ~ cue("giant-toad")
    ~ cliffhanger()
    It has lost its surprise, and attacks only a hero who drinks or strikes.
    -> hub
}
// From here on the players hear the same, whether or not anything is there.
~ empty_searches++
{ bushes_beaten(): // The second time, unless By the book: the search is over, and turns up a cup
    > The branches have closed ranks, and will not let you in again. As you back out, your heel rings on a tin cup that some traveller had no more use for.
    >> You go in deep, get turned about, and are shown out backward, with no wish to try a third time. There is a horn cup hooked on your sleeve.
    >> You find only a cup.
    ~ give("cup")
- else: // Otherwise
    > Leaves, wet earth, a boulder or two. Nothing moves.
    >> You go all the way round, and collect some scratches.
    >> You shake a branch and say that you know perfectly well who is in there. A drip goes down your neck.
    >> It is black inside, and smells of ponds. Whatever you touch is cold and damp, and keeps still.
    >> You find nothing.
}
{ standing("giant-toad"): // If the giant toad was missed
    It is still there, but a hero who has searched cannot be surprised by it.
}
-> hub

=== drink === // A drink
{
- has_bonus("refreshed"): // If the hero has already drunk on this journey
    > It is very good water. It looks for something left to do, and finds that it has been here already.
    >> You have some more, and are exactly as well as before, but slosh.
    >> It does nothing more.
    A second drink adds nothing.
- wounded(): // If the hero is wounded
    > The cold goes down your throat and straight to where it hurts. Something there begins to knit, and does not stop when you lift your head.
    >> One swallow, and a pain that you had been carrying like luggage is taken out of your hand. The others are told to wait their turn.
    >> It goes through you like a housekeeper through a neglected house, opening windows. The worst room is done at once, and you can feel it starting on the stairs.
    >> You drink, and begin healing.
    One card comes back now, and one at each exit for the rest of the journey.
- else: // If the hero is unhurt
    > It tastes of stone and snow. The cold settles under your ribs and stays there, in case it is wanted.
    >> There is nothing wrong with you, and the water seems a little let down. It decides to come along anyway.
    >> You drink until your teeth ring. A hangnail heals, by way of a sample, and the rest is put by for later.
    >> You drink. It will keep.
    One lost card will come back at each exit for the rest of the journey.
}
~ bonus("refreshed")
~ leave_trace("knee-prints")
-> after_drinking

=== after_drinking === // What the drink brings
~ drunk = true
{ standing("giant-toad") and not roused: // If the giant toad is there
    ~ roused = true
    A hero whom it hits must also avoid being swallowed, which is death.
    {
    - spotted: // If it has been found
        > You have kept one eye on {the("giant-toad")}, so you are on your feet by the time {he("giant-toad")} jumps.
        >> That is what {the("giant-toad")} was waiting for. But you were waiting too, and you turn to meet {him("giant-toad")} with your mouth still full.
        >> You swallow, wipe your mouth, and say, "Well, come on, then." {the("giant-toad")} comes on.
        >> {the("giant-toad")} lunges.
        ~ cue("giant-toad-hungry")
        -> fight("giant-toad")
    - searched: // If the hero has searched, and missed it
        ~ spotted = true
        > You never did trust those bushes, so you are standing ready when one of the boulders opens its mouth. It is {an("giant-toad")}.
        >> You drink with your ears pricked, and hear the twigs go. Out comes {an("giant-toad")}, from a spot where you distinctly remember leaning.
        >> The one thicket that you did not get to the back of stands up. You had been half expecting something, though not {an("giant-toad")}.
        >> Out bursts {an("giant-toad")}.
        ~ cue("giant-toad-hungry")
        -> fight("giant-toad")
    - else: // If the hero has not searched
        ~ spotted = true
        > Your chin is still dripping when a piece of the shrubbery opens its mouth. {an("giant-toad")} is in the air, and you are where {he("giant-toad")} is coming down.
        >> As the ripples settle you see your own face, and behind it a sort of red doorway that was not there before. It belongs to {an("giant-toad")}.
        >> How pleasant: a warm, damp breeze from behind. Then {an("giant-toad")} finishes breathing out.
        >> The frogs have all stopped. You are thinking how restful that is when {an("giant-toad")} blots out the sky.
        >> {an("giant-toad")} is there!
        ~ cue("giant-toad-hungry")
        ~ cliffhanger()
        -> ambush("giant-toad", "certain")
    }
}
-> hub

=== fill === // Carrying water
{ has("water") >= has("cup") + has("bucket"): // If only the flask is left to fill
    { breaks("flask"): // If it was not paid for
        > The flask fills, sighs, and comes apart at the seam. Your feet get all of it.
        >> You cork the flask and lift it, and the bottom stays behind. It was worth what you paid.
        >> The flask falls apart.
        -> hub
    }
}
~ give("water")
> You dip it full. The water lies perfectly still, however you walk, and does not spill a drop.
>> It comes up brimming, with a little light in the bottom. Somebody might be very glad of this.
>> The water hops in before you have quite reached it, like a dog into a cart.
>> It fills from the bottom, without troubling to come over the brim. The chill goes through to your fingers, and mends a chilblain.
>> You scoop, and get a star in it by accident. It is still there when you move under the leaves.
>> It weighs less full than it did empty. You carry it level all the same, as you would for a sickroom.
>> You draw some water.
It is one drink, or a gift for {the("giant")} or {the("wizard")}.
-> hub

=== on_use(item) ===
{ item == "water": // Drinking drawn water here is still drinking
    -> after_drinking
}
-> hub

=== on_attack ===
{ target:
- "toad": // The normal toad
    > {the("toad")} watches you wind up. {he("toad")} has nowhere else to be.
    >> Your shadow falls over {the("toad")}, who seems glad of the shade.
    >> {the("toad")} sits still.
- "giant-toad": // The giant toad
    ~ spotted = true
    ~ roused = true
    > {the("giant-toad")} gives up on the water, and heaves round to face you. Most of {him("giant-toad")} is mouth.
    >> This is not how it is usually done, but {the("giant-toad")} is willing to be flexible. The jaw comes down like a drawbridge.
    >> {the("giant-toad")} turns, gaping.
    ~ cue("giant-toad-hungry")
    A hero whom it hits must also avoid being swallowed, which is death.
}
-> fight(target)

=== on_leave ===
{ not drunk and not has_bonus("refreshed") and has("water") == 0 and (omen != "" or studies > 0 or searched): // Leaving dry, after looking for a catch
    > You have looked into it thoroughly, and you go away thirsty. The sound of the water follows you for a long way, not arguing.
    >> Nothing is that good for nothing. You lick your cracked lips, and congratulate yourself.
    >> You leave without drinking.
    ~ mark_deed("dared-not-drink")
}
-> leave

=== after_fight(who, how) ===
{ who == "giant-toad": // After fighting the giant toad
    ~ spotted = true
    ~ roused = true
}
{
- how == "fled" or how == "feared": // If the hero escaped
    > You go through the bushes without looking for a gap. Behind you, the water runs on as if nothing had happened.
    >> There is a wet snap, just where you were. You keep going until your feet have dried.
    >> You escape, dripping.
    -> leave
- who == "toad" and how == "won": // If the normal toad dropped
    > {the("toad")} lies belly up on the stone, still breathing. It was not much of a battle.
    >> You have won. One very small foot opens and closes.
    >> {the("toad")} lies stunned.
    No harm is done unless the hero kills it.
- who == "toad" and how == "killed": // If the normal toad was killed
    ~ bonus("jinxed")
    ~ remember("killed-toad", "night")
    > The water stops, for about as long as it takes to write down a name. When it starts again you bite your tongue, and a button drops off your shirt.
    >> It does not turn into anything. You straighten up into a branch, step back on a thorn, and understand that it is going to be like this from now on.
    >> Your luck turns sour.
    ~ mark_deed("killed-harmless-toad")
    ~ leave_trace("tiny-cairn")
- who == "giant-toad" and how == "won": // If the giant toad dropped
    > {the("giant-toad")} sags, belches, and brings up somebody's hat. You have {place("fountain")} to yourself.
    >> Over goes {the("giant-toad")}, with a slap that empties every puddle. A hat rolls out of the open mouth, and you are glad that you have not come to that.
    >> {the("giant-toad")} collapses.
    ~ leave_trace("wet-hat")
}
-> hub

=== function vessels() ===
~ return has("cup") + has("bucket") + has("flask")

=== function put_off() ===
~ return not drunk and (omen == "skull" or (spotted and not roused and standing("giant-toad")))

=== function bushes_beaten() ===
~ return empty_searches >= 2 and setting("fail_forward")

=== notes ===
What is going on: {place("fountain")} is the one free gift in the dream, offered to someone who has learned to trust nothing. A drink returns a card now and another at every exit for the journey, so it is worth taking even unhurt.
Play it: Be a little too pleasant about the water. Mention the bushes in the same voice whether or not anything is in them, and never say whether a search succeeded.
Failing forward: Unless the night is By the book, a second failure at studying the water shows its words, for 1 damage. A second search that finds nothing is the last, and turns up a cup.
If they stall: Dithering is hesitating, so offer a look at the water. If they carry a cup or a bucket, have it knock against a stone.
-> DONE

=== notes_toad === // Notes on the normal toad
The normal toad: It is there to be suspected, above all by a player who has heard about the other one. Knocking it out costs nothing. Killing it is -1 to actions for the journey.
Play it: Describe it once more than it deserves. Whoever voices it speaks its thoughts, which the hero cannot hear.
-> DONE

=== notes_giant_toad === // Notes on the giant toad
The giant toad: It hunts drinkers, and lets a hero look, fill a cup or walk away. Any search of the bushes, even a failed one, takes away its free attack. The drink does its work before the blow lands.
Play it: Give nothing away until the player has said that they swallow.
-> DONE
