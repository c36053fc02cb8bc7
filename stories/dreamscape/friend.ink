INCLUDE rules.ink

VAR stuck = true
VAR hold = 1            // what holds the friend, 1 to 8
VAR asked = false       // whether the hero has been asked if they remembered
VAR answered = false
VAR failed_pulls = 0
VAR failed_searches = 0
VAR minded = false      // the friend has the keepsake, and cannot get at it until free

// Odd and even visits draw from different halves, so no hero finds the same hold twice running.
~ hold = RANDOM(0, 3) * 2 + returns % 2 + 1
~ appear("friend")
~ cue("friend")
-> the_place ->
-> traces ->
-> held ->
{
- recall("struck-friend"): // On a return, if the hero has ever attacked the friend
    > {the("friend")} flinches when you move, and then apologises for it.
    >> "I have been going over what I could have said to upset you," says {the("friend")}. "I have it down to three things."
    >> You are watched, warily.
- recall("freed-friend"): // On a return, if the hero has freed the friend before
    > "I only came back for a moment," says {the("friend")}. "After all your trouble, too."
    >> "This is a different one," {the("friend")} points out. "I kept well clear of the other."
    >> "Yes, again. Sorry."
- returns > 0: // On any other return
    > "You went by once before," says {the("friend")}. "I expect you were busy."
    >> "There! I told the spiders that you had only gone for help."
    >> "Back, then?"
}
~ cliffhanger()
-> hub

=== the_place === // The place from the hero's past
{
- shaped("inn"): // As an inn
    > Snow is coming down through the moonlight, and a painted tankard creaks overhead. {past("place")}. You never once saw it with every window dark. The door stands ajar, and the icicles over it have had time to grow as long as your arm.
    >> You stamp the snow off your feet from habit, and then look up. {past("place")}. The ruts in the road were left by the last coach, many winters ago, and red berries have grown across the shutters. Somebody's reckoning is still chalked on one of the barrels.
    >> Snow, still. {past("place")}.
- shaped("forge"): // As a forge
    > The sky over the mountains is just the red at which you would take it out and hit it. {past("place")}. Nothing else here has been hot for years. Foxgloves have come up through the dropped horseshoes, and the sledgehammer waits by the anvil where it was put down for a moment.
    >> What is wrong is the quiet, for you used to hear this place a mile off. {past("place")}. Ivy has the chimney, and the sunset is doing its best with the cold hearth. The tools all hang in their order, and something has been nesting in the bellows.
    >> Cold iron. {past("place")}.
- shaped("mill"): // As a mill
    > Green mist, a pale sun, and a trickle of water falling on a wheel too mossy to notice. {past("place")}. The lilies have closed over the part of the pond where you were told not to swim. There was always a gap behind that millstone, about the size of an arm.
    >> You duck under the willow, a good deal lower than you used to. {past("place")}. Everything here was once white with flour by this time of the morning, and now it is white with small flowers. The flume drips, counting something.
    >> The wheel drips. {past("place")}.
- shaped("ship"): // As a ship
    > Three masts stand up against an enormous moon, and you could name every rope. {past("place")}. The ship has lain at this quay so long that a vine has gone aloft and flowered. They have left the gangplank down for you.
    >> The water is so flat tonight that the mooring lines hang slack. {past("place")}. You recognise one patch on those ragged sails by the badness of the stitching. Far out, the lighthouse has given up expecting anyone, but the crate on the quay is still waiting to be loaded.
    >> Still moored. {past("place")}.
- shaped("temple"): // As a temple
    > You have lowered your voice before you know why. {past("place")}. The first stars are out over the cypresses, and only fireflies are going in to the evening service. The pointed door has been left open by the width of one latecomer.
    >> Stepping stones lead through the violet dusk, and you miss out the one that rocks. {past("place")}. The rose window has kept all its colours, with nobody inside to fall on. Up under the thin moon, the gold bell has the look of something about to clear its throat.
    >> Dusk, hush. {past("place")}.
- shaped("school"): // As a school
    > It is a pink spring dawn, and you have the dreadful feeling of being late. {past("place")}. Cherry petals have drifted over the hopscotch, year upon year of them. One desk has been carried out into the yard, with an apple on it, and you know whose initials are under the lid.
    >> Red boards, green door, and all of it half the size that it should be. {past("place")}. The creeper has got in, and is being kept behind. Out under the blossom, the blackboard still wants to know something about a triangle.
    >> Late again. {past("place")}.
- shaped("street"): // As a street
    > Rain runs down the cobbles by the same channels where you used to race straws. {past("place")}. You could say who lives behind each of these doors, and not one has lit a candle. A single lamp is burning, with ivy up its post, over a handcart gone to seed.
    >> The bunting is still up, for a holiday that you just remember. {past("place")}. Dusk and rain have the whole street to themselves, right down to the clock tower. It is dry under the striped awnings, where things used to roll and never be found.
    >> Rain, still. {past("place")}.
- shaped("camp"): // As a camp
    > Green light ripples over the pines, and shows you three tents that you could pitch blindfold. {past("place")}. It was only meant to be for one night. A vine has threaded the wagon's wheels, and the pot hangs over a ring of cold stones with the lid on.
    >> You trip on a guy rope, the one that you always tripped on. {past("place")}. Purple flowers have taken everybody's seats round the fire. The northern lights go on and on above the wagon, where the crate that nobody was to touch has been left out.
    >> Cold camp. {past("place")}.
- shaped("farm"): // As a farm
    > The sun gets in under a storm cloud, and lights up a red barn like something held out to you. {past("place")}. The wheat has been sowing itself for years, and has let the poppies in. Both doors are open, and the hayloft looks as private as ever.
    >> Your first thought is that the hay should be got in before that sky breaks. {past("place")}. But the three stacks have stood through a great many storms, and the plough has stopped in mid-furrow and taken root. The weather vane swings round and points at you.
    >> Thunder coming. {past("place")}.
- shaped("castle"): // As a castle
    > Two round towers come out of the fog, and you have the password ready. {past("place")}. Nobody asks for it. The portcullis has stuck halfway, and scarlet creeper has taken the keep without a blow, dropping its leaves over the rack of spears.
    >> There is one arrow in the target, well off centre, and you remember your excuse. {past("place")}. A white sun hangs in the autumn fog above the empty yard. The blue banner is still up, because taking it down was somebody else's duty.
    >> No sentry. {past("place")}.
- shaped("shore"): // As a shore
    > The sun is coming up like a peach out of a flat sea, and all the boats should be out. {past("place")}. There is only the red one, drawn up on the sand with flowers growing between the thwarts. Under the three huts, among the stilts, is where the tide used to leave you things.
    >> Warm sand, tar, and a net that has been drying since you were small. {past("place")}. Ochre hut, blue hut, red hut: you go along them in the early light, and no smoke rises from any. At the end of the jetty is the lantern that was always lit for whoever was last home.
    >> Low tide. {past("place")}.
- else: // As a house
    > You would know it anywhere. {past("place")}. But this is a hundred years after everybody left, on a dry gold evening, with ivy feeling its way in at the door. The swing under the big tree has only just stopped moving.
    >> The sun is going down behind the well, as it did whenever you were called in. {past("place")}. Yellow leaves lie all over the path, and nobody has been told to sweep them. Your feet find the step by themselves, beside the loose stone that you never mentioned.
    >> Sunset, still. {past("place")}.
}
->->

=== traces === // What another hero left
{
- found_trace("let-go"): // If another hero freed their friend
    > Two sets of tracks cross the ground, belonging to nobody you know. One came a long way to get here. The other begins at a deep, worn spot, and goes off skipping.
    >> Somebody else's laughter has been left lying about, the kind that comes after a long pull and a sudden sitting down. It is still warm. So the thing can be done.
    >> Somebody managed it here.
    { setting("fail_forward"): // Unless By the book
        ~ bonus("heartened")
    }
- found_trace("still-calling"): // If another hero left their friend stuck
    > From over the horizon, out of some other person's childhood, a voice is calling that it quite understands. It has grown rather hoarse.
    >> A line of footprints passes straight through, not yours. At one point they slow down, and half turn, and then they go on faster.
    >> Someone else walked on by.
- found_trace("empty-nook"): // If another hero found their keepsake
    > There is a hiding place here that was never one of yours, and it is standing open. In the dust at the back is the small clean shape of something much loved.
    >> A scrap of wrapping blows against your ankle, marked PRIVATE in a stranger's childish capitals. Whoever it was has been back for it at last.
    >> Another's hiding place, emptied.
- found_trace("struck"): // If another hero attacked their friend
    > A crack runs across the view from top to bottom, and has been carefully glued. It starts at about the height of a raised arm.
    >> Everything here is keeping very still, like a household after a door has slammed. You were not the one who slammed it.
    >> Someone lashed out here.
}
->->

=== held === // How the friend is held
{ hold:
- 1: // By ivy
    > One heap of ivy is a familiar shape. In the thick of it, wound up to the chin, {the("friend")} says, "Oh, good. I hoped it would be you."
    >> You part some leaves, and {the("friend")} is behind them, lashed upright by stems as thick as rope. A wren has built just above one ear. "Softly," you are told. "She is sitting."
    >> Ivy has {the("friend")}.
- 2: // By the ground
    > One voice is left in the place. {the("friend")} has sunk halfway into the solid ground, and is calling your name, not very loudly, so as not to be a nuisance.
    >> "Down here," says somebody. It is {the("friend")}, who has been going under at about an inch a year, and has had a good view of the beetles.
    >> {the("friend")}, half sunk.
- 3: // By candle wax
    > A candle was left burning for you, and when it ran down, another. Under all that they have dripped stands {the("friend")}, cased in wax from the shoulders down, and blinking.
    >> You take it for a statue, and think how well they have caught {the("friend")}. Then the eyes move. It is candle wax, inches thick, and a small hole has been licked in it to talk through.
    >> One very tall candle has been left standing about, and it has a face. "Do not light me," says {the("friend")}, through the wax. "I have thought about it, and no."
    >> {the("friend")}, set in wax.
- 4: // By cobweb
    > A cobweb as wide as a sail has been spun across one corner, and {the("friend")} hangs in the middle, a yard off the ground. "No spider," you are assured. "It just gathers."
    >> Something grey and soft turns slowly on a thread, and sneezes. You know that sneeze. On the next turn you see {the("friend")} looking out through many years of cobweb.
    >> {the("friend")}, deep in cobweb.
- 5: // In a picture
    > Propped up in front of you is a portrait of {the("friend")}, brown with varnish. "It is meant to be a good likeness," says the portrait, "but I should like to turn my head."
    >> A picture frame has been left with its face to the wall. You turn it round, and there is {the("friend")}, pressed flat behind the glass like a fern, and misting it slightly.
    >> {the("friend")}, framed and flat.
- 6: // Under letters
    > There is a drift of letters here, higher than your head, and they are all the ones that you meant to send. A nose sticks out near the bottom. "Lovely to hear from you," says {the("friend")}.
    >> An envelope slides down out of the air, and settles on a great many others. Each has your writing on it, and nothing inside. The whole pile rises and falls a little, because {the("friend")} is underneath.
    >> Letters bury {the("friend")}.
- 7: // By a shadow
    > {the("friend")} comes rushing to meet you, and is brought up short, like a goat on a tether. The trouble is the shadow. It has lain in one spot so long that it has put down roots.
    >> On the very spot where you said goodbye stands {the("friend")}, still facing the way you went. "I would turn round, but my shadow has set." You tap it with a toe, and it is as hard as pitch.
    >> A shadow pins {the("friend")}.
- else: // By wool
    > A strand of red wool leads round one post, under another, and nine hundred times round {the("friend")}. It is from something that you snagged on the day you left. You have evidently gone a long way.
    >> Somebody once began knitting you a scarf, to be finished when you came back. It has gone twice round the whole place since, and taken in {the("friend")}, purl and plain, up to the ears.
    >> {the("friend")}, wound in wool.
}
->->

=== hub ===
+ {standing("friend") and stuck} [Talk to {the("friend")} # seems: tempting] // while the friend is stuck
    > "I stopped here to wait for you," says {the("friend")}, "and it seems that I stopped too thoroughly. It gives a little when you talk."
    >> "They nailed the charge up where everyone could see it," says {the("friend")}. "{past("crime")}. I said there would be a reason."
    >> "Don't put yourself out. One gets used to it." {the("friend")} considers. "That is rather how it works."
    >> You ask how long it has been. "Oh, no time," says {the("friend")}. "That tree on the skyline was an acorn, but they come up very fast."
    >> "A strong man came by once, and pulled until his belt broke. It is not that sort of stuck. I think it wants somebody who minds."
    >> You get all the news. Everyone has married, moved or died, in some cases all three, and {the("friend")} has been saving it up in order.
    >> You talk of old times.
    -> the_question ->
+ {standing("friend") and asked and not answered} [Own up: you had all but forgotten # note: a deed of honesty] // once the friend has asked
    ~ answered = true
    ~ mark_deed("owned-forgetting")
    > You say that there were whole years when it never crossed your mind. That goes in, and you watch it hurt. "Well," says {the("friend")}. "Now I can believe the rest."
    >> It takes one word, and you do not pad it. {the("friend")} nods slowly. "I knew, of course. One feels it in the joints."
    >> You explain that you were always going to remember, as soon as things were quieter. "That is the first thing you have said that sounds like you."
    >> The truth is a poor present to have brought so far, but you hand it over. {the("friend")} looks away for a bit, and then asks if you are keeping warm.
    >> You own up. It stings.
+ {standing("friend") and asked and not answered} [Tell a kind lie: you never forgot # note: a deed against honesty] // once the friend has asked
    ~ answered = true
    ~ mark_deed("kind-lie")
    > "I thought of you every day," you say. {the("friend")} lights up so completely that you wish it were so. Somewhere behind you, a little more of the place falls down.
    >> It comes out beautifully, with a catch in the voice. "And to think I doubted you," says {the("friend")}, and begs your pardon, twice.
    >> You say that you have bored whole taverns with it. {the("friend")} wants to know which story went down best, and you have to invent that too.
    >> The words leave a taste of dust. They are believed at once, and put away somewhere safe, to be taken out on bad days.
    >> You lie, and are believed.
+ {not keepsake_found() and not minded} [Search the old place # action: average Perception # seems: tempting] // until the keepsake is found
    { outcome:
    - success:
        > You try the hiding place that nobody else knew about, and your fingers know before you do. {past("keepsake")}. The years have missed that one small corner altogether. You stand a little straighter for having it back.
        >> It occurs to you to kneel, and look from the height that you were then. There it is, in plain view. {past("keepsake")}. It weighs exactly what your hand expected.
        >> Under a stone is a tin, and in the tin a rag, and you tied that knot yourself. {past("keepsake")}. Whoever put this by for you thought that you would turn out well.
        >> One thing in all this place has no dust on it. {past("keepsake")}. You had blamed somebody else for losing it, and feel much better, apart from that.
        >> Seven paces from the corner, said the map that you once drew. You make it four, and dig with your heel. {past("keepsake")}. Luck comes up your arm like warm water.
        >> Found. {past("keepsake")}.
        -> take_keepsake ->
    - else:
        -> search_fails ->
    }
+ {keepsake_found()} [Search for something more] // once the keepsake is found
    > You go through the rest, and it is all just old.
    >> Rust, leaves, a nest with nothing in it. The place was only saving the one thing.
    >> You turn up a milk tooth and a bad drawing of a horse, and put them back.
    >> Nothing more.
    There is no second keepsake, so spend no card on it.
+ {standing("friend") and stuck} [Free {the("friend")}, by any means # action: average Spirit (Presence) # seems: tempting # player: Try to free {the("friend")}] // while the friend is stuck
    { outcome:
    - success:
        -> comes_free
    - else:
        -> holds_fast
    }
+ {standing("friend") and not stuck} [Ask {the("friend")} to come along] // once the friend is free
    > "Somebody has to be here," says {the("friend")}, "or it would only be a ruin."
    >> {the("friend")} walks with you as far as the boundary, and there finds something that needs seeing to.
    >> "I should only keep telling people what you were like at six. You go. I want to try sitting down."
    >> You set off together, and after a dozen steps you can see the landscape through {the("friend")}. By agreement, you both walk back.
    >> "No. My place is here."
+ {not stuck} [Take the advice (the card counts 1 lower) # seems: tempting # player: Take the advice] // once the friend is free
    > You set your face toward {place("forest")}. When you turn round to wave, it is already hard to tell what was built from what grew.
    >> For once in your life you go where you were told. Advice about wet feet follows you until it is too small to hear.
    >> You say a proper goodbye, which is more than you did the first time. The way ahead smells of leaves.
    >> Nobody watches you out of sight, because that is bad luck. But you hear somebody not doing it, all the way to the first bend.
    >> You go as directed.
    -> leave_by(-1)
- -> hub

=== the_question === // The friend asks, once a visit
{ not asked: // If it has not been asked
    ~ asked = true
    > Then, lightly, looking at something else: "Did you think of me at all, out there?"
    >> "I told everyone that you would not forget us. You didn't, did you?"
    >> There is a pause, with a question in it. "I suppose I came into your head now and then?"
    >> "Tell me one thing, and I shall not ask again. Have you missed me?"
    >> "It is silly, but I had a notion that you had stopped remembering. Was I wrong?"
    >> "Did you remember me?"
}
->->

=== take_keepsake === // The keepsake
~ minded = false
~ bonus("keepsake")
~ remember("found-keepsake", "journey")
~ leave_trace("empty-nook")
->->

=== search_fails === // A failed search
~ failed_searches++
{
- failed_searches < 2 or not setting("fail_forward"): // The first time, or By the book
    > You find the marks where things used to stand.
    >> A box comes apart in your hands, full of dead moths. You used to keep the good things somewhere cleverer.
    >> Everything is a few inches from where you remember it, and you keep reaching past.
    >> You go straight to the secret spot, and find a note in your own round writing: MOVED IT.
    >> Something gleams, and your heart jumps, and it is a snail.
    >> Only dust.
- standing("friend") and stuck: // The second time, while the friend is stuck
    ~ minded = true
    > The last likely corner crumbles as you touch it. "If it is that little treasure of yours, I took it in out of the weather," says {the("friend")}. "I am afraid it is in here with me."
    >> You have run out of places. {the("friend")} coughs, and mentions having been on top of something small and knobbly for a number of years. To get at the one, you will have to shift the other.
    >> {the("friend")} has it.
    The search is over. Freeing {the("friend")} now brings the keepsake too.
- else: // The second time, otherwise
    > You give up being careful, and pull the place apart. It is in the last thing that you break. {past("keepsake")}. Then you look round at what you have done, and your hands are not quite steady.
    >> In the end you tread on it. {past("keepsake")}. You must have looked right at it twice without knowing it, and that takes some getting over.
    >> Found, roughly. {past("keepsake")}.
    -> take_keepsake ->
    ~ bonus("unsettled")
}
->->

=== holds_fast === // A failed try at freeing the friend
~ failed_pulls++
{ failed_pulls >= 2 and setting("fail_forward"): // The second time, unless By the book
    > It will not let go of one without taking hold of another, so you offer it your arm. All those years of waiting go into you at once, like cold into a tooth, and {the("friend")} tumbles clear. You wrench loose, but you will be stiff for miles.
    >> There is no pulling {the("friend")} out, so you climb in alongside and push. That works. For one breath you know what it is to be the one who stays behind, and it is going to follow you down the way.
    >> "Give me half," you say, to whatever is doing this. It takes you at your word. {the("friend")} steps out, shaking off the remainder, and you stand there feeling ninety.
    >> Free, at your expense.
    ~ bonus("shaken")
    ~ mark_deed("shared-the-weight")
    -> is_free
}
> "Nearly," says {the("friend")}, who has not moved at all. "I think you have to be surer."
>> For a moment it loosens. Then you wonder whether it will work, and it tightens again.
>> "Leave it, I am quite comfortable," says {the("friend")}, and you can feel that making it worse.
>> You heave, with part of your mind on where you have to be next. It can tell.
>> You begin a stirring speech, and halfway through it cannot remember what colour {the("friend")} liked. Everything creaks, and settles.
>> Something gives, and you both cry out in triumph. It was your sleeve.
>> Still stuck.
-> hub

=== comes_free === // The friend comes free
{ hold:
- 1: // From the ivy
    > You say that you are not going until this is done, and find that you mean it. The ivy lets go, one leaf at a time.
    >> You find the first stem, the one that started the week you left, and snap it. All the rest slides down like a dropped skirt.
    >> The ivy lets go.
- 2: // From the ground
    > You take hold, and think of nothing but the two of you standing side by side. The ground gives up with a gulp.
    >> You stamp once, and tell the earth that it is too early. Up comes {the("friend")}, like a turnip, with much the same noise.
    >> The ground gives way.
- 3: // From the wax
    > You call {the("friend")} by a name that only you ever used. A crack runs down the wax, and it drops off in two halves.
    >> You put your arms round the whole cold lump, and stay there. It takes a while, and ruins your shirt, but wax is only wax.
    >> You think of the hottest afternoon that the two of you ever wasted. The wax goes glossy, sags, and slides down round both your ankles.
    >> The wax cracks off.
- 4: // From the cobweb
    > You fill your lungs and blow, as you once did at birthdays, with the same entire faith. The cobweb goes off across the country in one piece.
    >> For every strand, you name something that the two of you did. They part as they are named, and you have several left over when {the("friend")} drops on top of you.
    >> The cobweb parts.
- 5: // From the picture
    > You remember {the("friend")} from the side, and from behind, and in a temper. That is more than a frame can hold, and it bursts at the corners.
    >> You reach into the picture up to the shoulder, refusing to notice that this cannot be done. What you pull out is creased, but fills out on breathing.
    >> The frame bursts.
- 6: // From the letters
    > You say aloud what you would have written. It comes to about two sentences. The letters, having nothing left to do, go up like pigeons.
    >> You wade in and dig, throwing good intentions over your shoulder by the armful. At the bottom is {the("friend")}, with a stamp stuck to one cheek.
    >> The letters scatter.
- 7: // From the shadow
    > You stand so close that there is only one shadow between you, and then you take a step. It has to come. It peels up with a sound like a plaster.
    >> "I am back," you say. "You can stop now." The shadow thinks it over, goes soft at the edges, and swings round to where it should have been for years.
    >> The shadow comes unstuck.
- else: // From the wool
    > You find the end of the wool, and wind, and will not be hurried. {the("friend")} revolves faster and faster, and at last staggers off the end of it.
    >> There is one stitch that all the others depend on, and you bite through it. Years of wool come down round your ankles, still crinkled.
    >> The wool unravels.
}
-> is_free

=== is_free === // Once the friend is free
~ stuck = false
~ remember("freed-friend", "night")
~ mark_deed("freed-friend")
~ cue("friend-freed")
{ minded: // If the friend has the keepsake
    > And there, just where you were told, is a small warm thing of yours. {past("keepsake")}.
    >> Something rolls out after, and fetches up against your foot. {past("keepsake")}. It has been very well looked after.
    >> Yours again. {past("keepsake")}.
    -> take_keepsake ->
}
~ leave_trace("let-go")
{
- shaped("dog"): // A dog
    > {the("friend")} shakes, from the nose to the tip of the tail, and then points with the whole body. "Make for {place("forest")}. I can smell dinner there."
    >> You are knocked flat and thoroughly washed. "Now go to {place("forest")}," says {the("friend")}, standing on your chest. "Go on. Good human."
    >> "Try {place("forest")}."
- shaped("horse"): // A horse
    > {the("friend")} tries each hoof in turn, and blows warmly down your neck. "Head for {place("forest")}. The grazing is good, and I can count your ribs."
    >> After a long roll, with all four legs in the air, {the("friend")} gets up and shoves you between the shoulders. "That way, to {place("forest")}. Walk on."
    >> "Try {place("forest")}."
- shaped("cat"): // A cat
    > {the("friend")} washes one shoulder, to show that all this was intended. "You might look in at {place("forest")}. There is food. I mention it only in passing."
    >> A hard little head bumps your shin, once. "If I were as poor a hunter as you," says {the("friend")}, "I should go to {place("forest")}, where it hangs still."
    >> "Try {place("forest")}."
- else: // Anyone else
    > {the("friend")} stretches, looks you over, and nods toward a dark line on the horizon. "Make for {place("forest")}. And eat something, you look dreadful."
    >> "Knees," says {the("friend")}, with wonder, trying them. "Now, I have had leisure to watch the birds, and the fat ones all come from {place("forest")}. Go there."
    >> "I have had one piece of advice ready all this time, and it used to be longer. Go by {place("forest")}." {the("friend")} thinks. "Yes, that is all that's left of it."
    >> {the("friend")} walks once round you, just for the pleasure of walking. "They are not feeding you. You will find something in {place("forest")}, if you look up."
    >> "You will want to stay and put everything straight, and you are not to," says {the("friend")}. "Your way lies through {place("forest")}. I have seen people go in thin and come out whistling."
    >> "Try {place("forest")}."
}
-> the_question ->
-> hub

=== on_attack ===
-> cast_out

=== cast_out === // Attacking the friend
> {the("friend")} looks at you, only puzzled, and the whole place goes out.
>> Even now {the("friend")} does not duck, supposing that you must have seen a wasp. Before the blow can land, there is nowhere for it to land in.
>> Everything goes out.
-> struck

=== struck === // After harming the friend
~ remember("struck-friend", "night")
~ mark_deed("struck-friend")
~ leave_trace("struck")
-> go("road", 10)

=== on_leave ===
{
- standing("friend") and stuck: // Leaving the friend stuck
    > "Of course," {the("friend")} calls after you. "Another time." You can hear it being cheerfully repeated for quite a long way.
    >> You say that you will be back directly. "That's right," says {the("friend")}. "That is just how you put it before."
    >> No reproach comes after you. You listen for one until the place is out of sight, and it would have been easier to carry.
    >> Behind you, {the("friend")} starts humming, to make it less awkward for you to go.
    >> You leave {the("friend")} stuck.
    ~ mark_deed("left-friend")
    ~ leave_trace("still-calling")
- standing("friend"): // Going some other way
    > "You never did listen," says {the("friend")}, and sounds glad that something has lasted.
    >> {the("friend")} watches you pick quite another direction. "Or that way. That way is also a way."
    >> "I shall tell people that I advised it," {the("friend")} shouts, "if it turns out well."
    >> You go your own way.
}
-> leave

=== after_fight(who, how) ===
{
- how == "fled" or how == "feared": // If you started a fight, and the hero ran
    > You run from {place("friend")}, and not for the first time.
    >> Your legs remember the quickest way out of here, which tells you something.
    >> You run.
    -> leave
- how == "killed": // If the hero killed the friend
    -> struck
- how == "won": // If the friend dropped
    > {the("friend")} sags, and is still. The dust starts settling at once.
    >> It was never going to be difficult. With {the("friend")} down, there is nobody left who knows what this place was called.
    >> {the("friend")} drops.
}
-> hub

=== function keepsake_found() ===
~ return recall("found-keepsake") or has_bonus("keepsake")

=== notes ===
What is going on: The dream has built {place("friend")} out of the hero's memory, and shows how long it is since they thought of it. {the("friend")} is held by neglect, whatever it looks like, which is why Spirit does the freeing, whether the player pulls, cuts or coaxes. Nothing here is a trick, and the advice is good.
Play it: Gently. Ask the player for one thing that they remember about the place, and give it back to them worn out. Ask how {the("friend")} talks, and then talk that way. An animal can talk here, and nobody remarks on it. When the friend asks about being remembered, let the silence run: either answer is a deed.
Failing forward: Not By the book. A second failure at freeing works, but the hero is shaken at the next site. A second failed search ends the searching: a friend who is still stuck has the keepsake, and gives it up on coming free. Otherwise it turns up, and the hero is unsettled.
If they stall: {the("friend")} asks whether they still have that hiding place, and then mentions, with apologies, a cramp.
-> DONE
