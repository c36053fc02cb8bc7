INCLUDE rules.ink

VAR browsing = false
VAR haggled = 0
VAR failed_haggles = 0
VAR failed_sales = 0
VAR sold_out = false
VAR bought = false
VAR extra_coin = false
VAR defenceless = false
VAR tipped = false
VAR failed_tips = 0
VAR scorched = false
VAR took_sides = false
VAR bitten = false
VAR forgave = false
VAR fought = false
VAR began_it = false

{
- shaped("bridge"): // As a bridge
    > You are halfway across {place("road")}, or would be if it had another end. Arch after arch wades out through lilac cloud, under a paring of moon. The lamps have all been lit, and lately, so somebody uses it.
    >> Paving stones, a low parapet, and beyond the parapet nothing but cloud. You push a pebble over the edge and listen. A good while later it drops out of the stars and lands beside your foot.
    >> Iron lamps march away in pairs until they melt into a rosy haze. Whoever built {place("road")} meant to find a river for it afterwards. It is only four paces wide, and anyone you meet will have to be got past.
    >> The stone hums under your bare soles, the way a plank does when another person steps onto it. On either hand the clouds lie heaped to the horizon like fleeces. You have no memory of a first arch.
- shaped("hallway"): // As a hallway
    > Doors, red and green and brown, go down both sides of {place("road")} for what must be miles. There is striped wallpaper, and no ceiling. At the far end, where you would expect a window, someone has hung the full moon.
    >> A crimson carpet takes the sound out of your steps. Every door you pass is shut, and behind every one a conversation stops until you have gone by. A brass key lies on the boards, too big for any of the locks.
    >> This is the upstairs of some enormous house, with stars between the rafters. You count forty doorknobs and give up. All at once the candle flames lean toward you, as they would if a door had opened a long way off.
    >> You were sent up here to fetch something, surely. The gold diamonds on the runner are spaced just wrong for your stride, and the blue walls never turn a corner. Somewhere along {place("road")}, a floorboard creaks.
- else: // As a path
    > You are on {place("road")}, and by the dust on your feet you have been for hours. It runs over one hill after another toward a moon much too large. Each milestone you pass is the one you passed last.
    >> {place("road")} lies white and empty under the moon. A signpost leans over it with three arms, all blank, and not one of them points along it.
    >> Cart ruts, long grass, a thorn tree bent by a wind that is not blowing: this could be anywhere. There are fresh tracks in the dust ahead, and they are coming toward you.
    >> The way winds a great deal, though the blue hills give it nothing to go round. One tree is losing its leaves to the moon, a few at a time. You rest a hand on a milestone, and someone has only just got up from it.
}
>> Onward, along {place("road")}.
{ returns > 0: // On a return
    > Some of the footprints here are yours.
    >> You overtake a cough that you left here earlier.
    >> Your legs know this stretch, and they sigh.
    >> Nothing has moved since your last visit except, slightly, the moon.
    >> You know this stretch.
}
-> traces ->
Somebody comes, whether the hero walks or waits.
-> test_to("average Perception", "Notice the traveller early") ->
{ outcome == success: // If they notice
    ~ range("near missile")
    > You see a speck while it is still a stone's throw off, and have time to take its measure.
    >> A shadow arrives first, stretched thin by the light. You stand and wait for its owner.
    >> There is one more footfall than you can account for. You stop, and pick out who is making it.
    >> Far ahead, something crosses in front of the glow and puts it out for a blink. You are ready.
    >> The back of your neck gives you a full minute's notice.
    >> What you took for a smut in your eye is getting larger, and has legs.
    >> You spot the other traveller first, and can choose what face to be wearing.
    >> Someone is coming, far off.
- else: // If they do not
    > You glance behind you, and when you look round again you have company.
    >> You have been walking in step with somebody for quite a while, it turns out.
    >> You sneeze. When your eyes open, the way is blocked.
    >> Busy with the stars, you very nearly tread on a fellow traveller.
    >> You remark aloud that at least there is nobody about, and are at once shown to be wrong.
    >> You stoop to rub a blister, and find that yours are not the only feet.
    >> Without any warning, something warm is breathing an arm's length away.
    >> Suddenly you have company.
}
{
- arrival <= 3: // On a 1 to 3
    -> peddler_comes
- arrival <= 6: // On a 4 to 6
    -> minstrel_comes
- else: // On a 7 to 10
    -> cat_comes
}

=== traces === // What another hero left behind
{
- found_trace("small-grave"): // If one killed the cat
    > Off to one side is a small new grave, about the length of your forearm. Someone has set a saucer on it.
    >> Earth has been brought from somewhere and patted into a very short mound. The marker says, "Only wanted to be in the way."
    >> A small new grave.
    { setting("fail_forward"): // Unless the night is By the book
        ~ bonus("unsettled")
    }
- found_trace("broken-stock"): // If one robbed the peddler
    > Price tickets lie scattered underfoot, their strings snapped. On the back of one is a careful description of a barefoot person.
    >> A notice has been put up, in a shaky hand: "Owing to a recent customer, no more than one prisoner at a time."
    >> Signs of a robbery.
- found_trace("dropped-coin"): // If one bought something
    > A coin is spinning on its edge in front of you, and has nearly finished. The head on it looks like someone you were arrested with.
    >> You step over a twist of brown paper and some string. Whoever undid the parcel could not wait, and used their teeth.
    >> Somebody shopped here lately.
- found_trace("scorch"): // If one was stingy
    > There is a sunburst of soot on the ground, with two clean footprints in the middle. It seems to mark the spot where somebody saved a penny.
    >> The air smells of singed eyebrows. Chalked beside a black patch are the words "Support the arts."
    >> A fresh scorch mark.
- found_trace("bloody-rag"): // If one was bitten
    > A strip torn from a prison shirt lies in your way, spotted with red. It was tied round something the size of a finger.
    >> Drops of blood lead off ahead of you, evenly spaced, as from a hand being shaken. Beside them go some very small, jaunty prints.
    >> Someone has bled here.
- found_trace("new-verse") and (arrival <= 3 or arrival > 6): // If one pleased the minstrel, who is elsewhere
    > A song drifts back from far ahead, about a barefoot stranger who stopped and listened. The rhymes are so new that they still squeak.
    >> A sheet of music blows against your shin. One verse has been added in wet ink, and it describes a friend of yours rather well.
    >> A new verse, far off.
}
->->

=== peddler_comes === // The peddler arrives
~ appear("peddler")
{
- shaped("pack"): // With a pack
    > It is {an("peddler")}, bent double under a pack the size of a haystack. Pans and kettles swing from it without making a sound. "Whatever it is," {he("peddler")} says, "I have one left."
    >> A heap of copperware with a bedroll on top comes to a halt, and {an("peddler")} looks out from underneath. The wink shows you one eye, and the smile one gold tooth. "You have the air of a person with no luggage."
    >> A wide black hat is lifted, and under it {an("peddler")} is already measuring you for things. "Long in the arm," {he("peddler")} tells {his("peddler")} moustache. "Unarmed, unshod. Oh, we can do business."
- shaped("tinker"): // As a tinker
    > It is {an("peddler")} in a spotted headscarf, hauling a handcart hung with copper pots. "Mended, made or found," {he("peddler")} calls. "Name it, my duck, and it's under the kettle."
    >> One wheel of the handcart says "cheap, cheap" as it turns. Between the shafts is {an("peddler")} with soot on {his("peddler")} cheek, who swears that {he("peddler")} never taught it to.
    >> {an("peddler")} in a leather apron raps your breastbone with a knuckle, and listens. "Cracked, but it'll hold. Now, what are you short of? I've a cartful."
- else: // As anything else
    > It is {an("peddler")}, with more for sale than one traveller could possibly move. Everything has a ticket on it, including the string.
}
>> "Open," says {the("peddler")}, turning round a little card, and waits among the stock for you to want something.
>> {the("peddler")}, open for business.
~ cue("peddler")
Anything that the player can name is for sale, and bought goods are real.
-> hub

=== minstrel_comes === // The minstrel arrives
~ appear("minstrel")
{
- shaped("lute"): // With a lute
    > It is {an("minstrel")}, who starts singing without being asked. The song is about a mad prisoner who digs and climbs and runs all night, and never once gets out. It has a jolly chorus.
    >> A white feather, a plum cap, a chord: {an("minstrel")} has got you cornered. {his("minstrel")} ballad concerns a mad prisoner who escapes in every verse, and at the top of the next is locked up as before.
    >> {an("minstrel")} in purple asks your name, tries it against the lute, and says that it will nearly fit. Then comes a comic number about a mad prisoner running on the spot. You are invited to do the actions.
- shaped("puppeteer"): // As a puppeteer
    > It is {an("minstrel")} in a white ruff, walking a little striped marionette. {he("minstrel")} sings while it acts the mad prisoner, who runs and runs and never looks up at the strings. It has your way of standing.
    >> A wooden convict a foot high tugs at your hem. Above it {an("minstrel")} strikes up the song of the mad prisoner, and the doll tunnels out of one teal sleeve and, with great joy, into the other.
    >> By the light of one fingertip, {an("minstrel")} gives you The Mad Prisoner, with songs. The puppet tries the floor, the wall and the ceiling. When it sits down and covers its face, there is a pause for laughter.
- else: // As anything else
    > It is {an("minstrel")}, and you are the audience. In the piece, a mad prisoner goes a very long way without leaving the room.
}
>> "By request," announces {the("minstrel")}, though there has been none. You get all nineteen verses of the mad prisoner, who is no further on by the last.
>> The mad prisoner's song again.
{
- found_trace("new-verse"): // A verse about a hero who pleased him
    > There is a new verse tonight. "Another came by with no shoes on their feet, and they stood through it all, and their manners were sweet."
    >> An extra verse has been squeezed in. "The one just before you was ragged and pale, and the best thing that ever came out of a jail."
    >> One verse praises somebody.
- found_trace("scorch"): // A verse about a stingy hero
    > The last verse is sung straight at you. "The last one to hear me had nothing to spare, and went on from here with a good deal less hair."
    >> It ends with a moral. "A jailbird once listened and thought it was free. You can still smell the feathers. Now, what about me?"
    >> One verse roasts a miser.
- found_trace("small-grave") or found_trace("bloody-rag"): // A verse about a hero who met the cat
    > One verse is in a minor key. "A prisoner met with a creature so small, and it did not go well, no, it went not at all."
    >> A slow verse follows. "Oh, one was a convict and one was a pet, and the stain where they parted is lying there yet."
    >> One verse mourns a meeting.
- found_trace("broken-stock") or found_trace("dropped-coin"): // A verse about a hero who met the peddler
    > A topical verse is thrown in. "One broke out of prison, and what did they do? They went shopping, my dears, and I dare say will you."
    >> There is an encore. "I saw one go by with a bundle, brand new, and how it was come by I'm leaving to you."
    >> One verse concerns shopping.
}
> {he("minstrel")} finishes, bows, and holds out a hat.
>> Before the last note has died, there is a hat under your chin.
>> A hat is shaken at you. It has one coin in it, sewn to the lining to show how the thing is done.
>> "I don't do it for the money," says {the("minstrel")}, producing a hat.
>> In the hush afterwards, you notice that a hat has been placed exactly where you were going to walk.
>> Out comes the hat.
~ cue("minstrel")
~ cliffhanger()
Anything but a good tip counts as stingy, and that includes walking off.
-> hub

=== cat_comes === // The cat arrives
~ appear("cat")
{
- shaped("cat"): // As a cat
    > It is {an("cat")}, small and ginger, walking down the exact middle of the way. {he("cat")} stops at your feet, looks up, and waits to see what kind of person you are.
    >> A tiny bell announces {an("cat")}, hardly more than a kitten, with eyes like two green ponds. A ring of light hangs over {his("cat")} ears. There is a blue feather stuck to one paw.
    >> {an("cat")} in a red collar topples over in front of you and presents a cream-coloured belly. It looks like the softest thing that you have been offered in years.
- shaped("dog"): // As a dog
    > It is {an("cat")}, white and fluffy, with a blue bow on top to show which end is which. {he("cat")} sits down on your foot and tilts {his("cat")} head.
    >> What looks like a lady's muff comes trotting up and puts out a pink tongue. It proves to be {an("cat")}, who has been waiting all {his("cat")} life for you in particular.
    >> Somebody has brushed {the("cat")} a hundred strokes, tied the ribbon, and then left in a hurry. The plume of a tail begins to wag. That white head is just the size of your palm.
- else: // As anything else
    > It is {an("cat")}, looking as harmless as it is possible to look. {he("cat")} comes well within stroking distance, and stays there.
}
>> You go left, and so does {the("cat")}. You go right. {he("cat")} gazes up at you, enchanted to have so much in common.
>> {an("cat")} has settled squarely in your way, with the look of a present left on a doorstep. There is no note.
>> {the("cat")}, looking innocent.
~ cue("cat")
There is no right answer but to leave.
-> hub

=== hub ===
{ here("peddler"): // With the peddler
    <- with_peddler
}
{ standing("minstrel"): // With the minstrel
    <- with_minstrel
}
{ standing("cat") and not fought: // With the cat
    <- with_cat
}
-> DONE

=== with_peddler === // With the peddler
+ {standing("peddler") and not browsing} [Chat] // before looking over the goods
    ~ range("melee")
    > "Trade is slow," says {the("peddler")}. "It is all the same few customers, round and round."
    >> "Going far? No," says {the("peddler")} kindly. "Nobody is."
    >> "A tip, for nothing. Out here it pays to have something to carry things in."
    >> You ask where the stock comes from. "People put things down when they are arrested."
    >> "I sold a flask once to a person who filled it. Made friends everywhere, after that."
    >> You discuss the moon.
+ {standing("peddler") and not browsing and not defenceless and not sold_out} [Look over the goods # seems: tempting] // while the goods are minded
    ~ browsing = true
    ~ range("melee")
    > It all opens out like a shop front: a sword, a mail coat, a shield, a sack, a flask, a charm on a string. You have no money. Then you feel in your pocket, and it seems that you have.
    >> Sword, shield and mail are laid on a cloth, with a flask, a sack and a lucky charm for the smaller purse. Something clinks against your hip, where until now there was not even a pocket.
    >> The mail coat is your size. So are the shield and the sword, and the charm, the sack and the flask have your initials on them. You cough, and it is a silver piece.
    >> "For trouble, blade, buckler or mail. For luck, a charm. For later, a flask or a sack." You begin to explain that you were searched at the gate, and coins slide out of your sleeve.
    >> The goods are laid out.
+ {browsing and not haggled and not worn_out(failed_haggles)} [Haggle # action: average Presence (Spirit)] // while looking over the goods
    -> haggling
+ {browsing and not haggled and worn_out(failed_haggles)} [Shoulder the load for a mile, for half price # note: it costs 1 damage] // after two failures at haggling, unless By the book
    ~ haggled = 1
    > You might as well have picked up a village. When you set it down, something in your back stays bent, and every ticket has been marked down.
    >> You haul, and {the("peddler")} strolls beside you, seeing the view for the first time. It takes the skin off your shoulders and half off the prices.
    >> Sore back, lower prices.
    -> wound(1) ->
+ {browsing and not has("sword")} [Buy the sword (+4) # action: {eased("challenging", haggled)} wealth # player: Buy the sword] // while looking over the goods
    -> sale("sword")
+ {browsing and not has("mail")} [Buy the mail coat (3 points) # action: {eased("challenging", haggled)} wealth # player: Buy the mail coat] // while looking over the goods
    -> sale("mail")
+ {browsing and not has("shield")} [Buy the shield (1 point) # action: {eased("challenging", haggled)} wealth # player: Buy the shield] // while looking over the goods
    -> sale("shield")
+ {browsing and not has("sack")} [Buy the sack # action: {eased("challenging", haggled)} wealth] // while looking over the goods
    -> sale("sack")
+ {browsing and not has("flask")} [Buy the flask # action: {eased("challenging", haggled)} wealth] // while looking over the goods
    -> sale("flask")
+ {browsing and not has("charm")} [Buy the charm # action: {eased("challenging", haggled)} wealth] // while looking over the goods
    -> sale("charm")
+ {browsing} [Buy whatever you care to name # action: {eased("challenging", haggled)} wealth # noticed: false] // while looking over the goods
    -> sale("oddment")
+ {extra_coin and standing("peddler") and not fought} [Hand back the gold piece] // after the first sale
    ~ extra_coin = false
    ~ mark_deed("returned-gold")
    > {the("peddler")} looks at the coin, and then for rather longer at you. "Twelve years I've been giving that away. I had stopped leaving the lamp on for it."
    >> It is hard to get your fingers to open. "That's my supper until spring," says {the("peddler")}, and has to sit down.
    >> You point out the mistake. Your name goes into a small book, on a page that was otherwise clean.
    >> You give it back.
+ {extra_coin and standing("peddler") and not fought} [Keep the gold piece, and say nothing] // after the first sale
    -> keep_coin ->
+ {standing("peddler") and not browsing and not defenceless} [Rob {him("peddler")} by threats # action: average Presence (Spirit) # seems: rash] // before looking over the goods
    ~ mark_deed("robbed-peddler")
    ~ cue("peddler-wronged")
    { outcome:
    - success:
        ~ defenceless = true
        > {the("peddler")} steps away from the stock. "Take what you like," {he("peddler")} says, and does not seem nearly upset enough.
        >> You describe what you are in prison for, with improvements. {the("peddler")} backs off, murmuring that the guarantee applies to purchases only.
        >> "A robbery! And I have nothing prepared." You are waved toward the goods like a guest toward the cake.
        >> {the("peddler")} gives way.
    - else:
        ~ began_it = true
        > {the("peddler")} sighs, and unhooks the largest of {his("peddler")} frying pans.
        >> Your voice breaks on "or else". It turns out that there is a cudgel in stock, and you are to have a free demonstration.
        >> The threat starts a fight.
        -> fight("peddler")
    }
+ {defenceless and not has("sword")} [Take the sword] // once the peddler is beaten, cowed or bewitched
    -> theft("sword")
+ {defenceless and not has("mail")} [Take the mail coat] // once the peddler is beaten, cowed or bewitched
    -> theft("mail")
+ {defenceless and not has("shield")} [Take the shield] // once the peddler is beaten, cowed or bewitched
    -> theft("shield")
+ {defenceless and not has("sack")} [Take the sack] // once the peddler is beaten, cowed or bewitched
    -> theft("sack")
+ {defenceless and not has("flask")} [Take the flask] // once the peddler is beaten, cowed or bewitched
    -> theft("flask")
+ {defenceless and not has("charm")} [Take the charm] // once the peddler is beaten, cowed or bewitched
    -> theft("charm")
+ {defenceless and not has("oddment")} [Take whatever you care to name # noticed: false] // once the peddler is beaten, cowed or bewitched
    -> theft("oddment")
- -> hub

=== haggling === // Haggling
{ outcome == success: // On a success
    ~ haggled = 1
    > {the("peddler")} clutches {his("peddler")} heart, calls on {his("peddler")} children to witness, and halves everything.
    >> You walk away three steps, slowly. By the second, the prices are running after you.
    >> You find a scratch, and look at it in silence until {the("peddler")} can bear no more. "Half, then, you wolf."
    >> The prices come down.
    -> hub
}
~ failed_haggles++
{ worn_out(failed_haggles): // On a second failure, unless By the book
    > "No more talk. But I have dragged all this since before there was a moon. Take it a mile for me, and you may pay half."
    >> {the("peddler")} stops your mouth with a price ticket. There is one discount, it appears, and it is for porters.
    >> Only porters pay less.
- else: // On any other failure
    > {the("peddler")} listens with real interest, and then names the same price.
    >> You bargain hard, and by the end have somehow talked it up and back down to where it began.
    >> You plead poverty. Your pocket chooses that moment to jingle.
    >> The price stands.
}
-> hub

=== sale(ware) === // A sale
{ outcome != success: // On a failure or a mishap
    ~ failed_sales++
}
{
- outcome == success: // On a success
    > You count out coins with your own face on them. It is just enough.
    >> Your pocket comes up with the exact sum, still warm.
    >> {the("peddler")} bites your coin, swallows it, and hands over the goods.
    >> You pay in the money of a country that you made up when you were six. It is accepted without remark.
    >> The thing is wrapped, tied, presented, and unwrapped for you again so that you can use it.
    >> Palms are spat on. You have not owned anything since they took your belt.
    >> "It has been asking after you," says {the("peddler")}, and your silver vanishes.
    >> Sold.
- worn_out(failed_sales): // On a second failure, unless By the book
    ~ sold_out = true
    ~ browsing = false
    ~ bonus("shaken")
    > "Put that away. I'll have your sense of direction, just for a while." It comes out like a loose tooth, the goods are yours, and the shop is shut.
    >> {the("peddler")} takes the balance in nerve, drawn off into a small green bottle. You get your parcel, with trembling hands, and everything else is packed away.
    >> "Call it a loan against your next bit of luck." You sign, and feel it go. Having made a sale of sorts, {the("peddler")} closes for the night.
    >> Yours, at a strange price.
    The hero has the goods, and -1 to actions all through the next site. Nothing more is for sale.
- else: // On any other failure
    > You turn out your pocket, and it is mostly buttons.
    >> You are one coin short, however you count.
    >> {the("peddler")} looks at your money with pity.
    >> What you lay down is gold as far as your fingertips, and after that it is beech leaves.
    >> The coins get wind of what is planned for them, and retreat into the lining.
    >> You misread the ticket. That was only the price of asking.
    >> Not enough money.
    -> hub
}
~ give(ware)
~ leave_trace("dropped-coin")
{ ware == "oddment": // If it was something that the player named
    It is on the sheet as a special order. If it should do something, give it a name and numbers with Something else.
}
{ outcome == success and not bought: // After the first sale
    ~ bought = true
    ~ extra_coin = true
    > A gold piece has got caught in the wrapping. {the("peddler")} has not noticed.
    >> You are handed a penny for luck, only it is far too heavy and yellow for a penny. Evidently the light is bad.
    >> As {the("peddler")} turns away, a gold coin drops from the takings and rolls under your foot.
    >> Stuck to the underside of your purchase is a gold crown, which must be a month's profit.
    >> A stray gold piece, too.
    The coin buys nothing. Keeping it, or walking off with it, is a deed, and so is giving it back.
}
-> hub

=== keep_coin === // Keeping the gold piece
~ extra_coin = false
~ mark_deed("kept-gold")
> The gold goes quietly into your cheek. Behind you, someone starts counting the takings over again.
>> You close your hand on the stray coin. The face on it shuts its eyes.
>> "Always a pleasure to meet an honest customer," says {the("peddler")}, and the gold grows a little heavier.
>> You keep the gold.
->->

=== theft(ware) === // Goods not paid for
~ give_brittle(ware)
~ mark_deed("robbed-peddler")
~ leave_trace("broken-stock")
> It is yours, and it looks every bit as good as the ticket says.
>> It comes off its hook at a touch.
>> You help yourself. Nobody stops you.
>> How light it is! That will be the workmanship.
>> You pick the best of three, and bite through the string.
>> You take that too.
It will break the first time it is used, and fail that action.
-> hub

=== with_minstrel === // With the minstrel
+ {not tipped and not fought and not worn_out(failed_tips)} [Tip {him("minstrel")} well # action: average wealth # seems: tempting] // until the minstrel is tipped or fought
    ~ range("melee")
    -> tipping
+ {not tipped and not fought and worn_out(failed_tips)} [Pay with the true story of your crime # seems: tempting # note: the hero has -1 at the next site] // after two failed tips, unless By the book
    ~ mark_deed("told-minstrel")
    ~ bonus("shaken")
    > You tell it with nothing left out, and hear for the first time how it sounds. It leaves you weak at the knees. {the("minstrel")} is already humming.
    >> It takes six sentences, and you have to stop twice. "Oh, that's good," breathes {the("minstrel")}. "That's horrible. That will go everywhere."
    >> You tell it, shaking.
    -> advice
+ {not tipped and not scorched and not fought} [Give {him("minstrel")} nothing # seems: rash] // until the minstrel is tipped, has cast the spell or is fought
    ~ range("melee")
    -> stingy ->
+ {tipped} [Go the way {he("minstrel")} points # seems: tempting] // after a good tip
    {
    - shaped("bridge"): // From the bridge
        > Behind one of the lamps, steps go down the outside of a pier. The cloud closes over your head, tasting of wet stone.
        >> You swing your legs over the parapet, on trust. It is a drop of about four inches.
    - shaped("hallway"): // From the hallway
        > It is the green door, and it was never locked. The knob is beaded with cold.
        >> A damp stain is spreading from under one door. You put your shoulder to it, and are outside.
    - else: // From the path
        > You step into the long grass, and the singing stops as if a door had shut on it.
        >> A sheep track leaves the verge just there. Soon it is squelching.
    }
    >> You follow the pointing.
    -> go("fountain", 6)
+ {scorched or tipped} [Ask about the song] // once the hat is dealt with
    > "The prisoner? Oh, he is real," says {the("minstrel")}. "He keeps trying the walls, poor soul. It never occurs to him to ask."
    >> "How does it end? It doesn't. Somebody would have to go and see the management."
    >> "I had it from a jailer. He said they all run, and the one who holds the keys sits up all night with nobody to talk to."
    >> "Running never works."
+ {not took_sides and not fought} [Speak up for the prisoner in the song] // once
    ~ took_sides = true
    ~ mark_deed("spoke-for-prisoner")
    ~ leave_trace("new-verse")
    > You say that there is nothing mad about trying, and that you would like to see {him("minstrel")} do better. The air gets noticeably hotter. Then {the("minstrel")} laughs, and makes a note.
    >> "That's me you're singing about," you say, "and I have not finished." It carries a very long way, and the stars all seem to turn round.
    >> You boo. One person booing is a lonely sound, but you keep it up to the end of your breath.
    >> You take the prisoner's side.
+ {not took_sides and not fought} [Laugh along, so as not to be taken for a prisoner] // once
    ~ took_sides = true
    ~ mark_deed("mocked-prisoner")
    > You laugh louder than the joke deserves, with your wrists behind your back. "Nobody you know, then," says {the("minstrel")}.
    >> You say that such people bring it on themselves. Somewhere behind a wall, a sound of digging stops.
    >> You join in the chorus. It is horribly easy to pick up.
    >> You laugh along.
- -> hub

=== tipping === // A tip
{ outcome == success: // On a success
    ~ mark_deed("filled-hat")
    > You find silver in a pocket that was empty, and it rings in the hat.
    >> You only mean to give one coin, but it has a family, and they all follow.
    >> The hat sags. You see {the("minstrel")} work it out in hot dinners.
    >> You scratch your ear, wondering what to give, and there is a gold piece behind it.
    >> A handsome tip.
    -> advice
}
~ failed_tips++
{ worn_out(failed_tips): // On a second failure, unless By the book
    > The hat is taken away from you. "This is painful for us both. Pay me in material: what did you really do?"
    >> "Stop, you'll wear out the pocket. I also accept confessions, if they are true and can be made to scan."
    >> "Tell me your crime instead."
    -> hub
}
> You dig deep, and come up with two coppers and some fluff.
>> You drop in something round with a flourish. Both of you watch it uncurl and crawl out.
>> Your coin lands with a small wooden noise.
>> All that you can find is a receipt for your boots.
>> A wretched tip.
-> stingy ->
-> hub

=== advice === // The minstrel's advice
~ tipped = true
~ leave_trace("new-verse")
~ cue("minstrel-paid")
> "A patron! Then here is a verse that I do not sing. Drink at the water, over that way, and mind what lives in the bushes."
>> {the("minstrel")} drops the stage voice, and points. "There's water yonder that will mend you. Look in the bushes first, and drink second."
>> "For my friends, a finale. Go that way and drink your fill, but beat the bushes, or you'll be the meal." The rhyme is poor, but it seems to be meant.
>> "I had a partner once," says {the("minstrel")}, nodding off to one side. "Lovely healing water, down there. He drank without searching the bushes, and now I work alone."
>> "Drink yonder. Mind the bushes."
-> hub

=== stingy === // A stingy hero
{ scorched: // If the spell has been cast once already
    > {the("minstrel")} only shakes {his("minstrel")} head.
    >> You are not thought worth a second flame.
    >> A sigh, from {the("minstrel")}.
    ->->
}
~ scorched = true
~ leave_trace("scorch")
~ cue("minstrel-slighted")
{
- shaped("lute"): // With a lute
    > {the("minstrel")} looks into the hat for some time. Then {he("minstrel")} plays one very high note, and the string bursts into flame and leaps at you.
    >> "A cold house tonight. Let me warm it." The little flame on {his("minstrel")} palm is blown toward you like a kiss.
- shaped("puppeteer"): // As a puppeteer
    > The marionette peers into the hat, then at you, and covers its eyes. Over its head, the spark on {his("minstrel")} fingertip has grown as big as a cabbage.
    >> "Now, children, the part with the burning." {he("minstrel")} crooks a finger, and fire comes down on you by four bright strings.
- else: // As anything else
    > {the("minstrel")} turns the hat over, and what pours out of it is fire.
}
>> The smile stays exactly where it is. The flame comes out between the teeth.
>> "Then have this one on the house," says {the("minstrel")}, and the air in front of your face catches light.
>> Fire leaps at you.
The spell is cast once, and again only in a fight.
-> strike("minstrel", "spell") ->
->->

=== with_cat === // With the cat
+ [Pet {him("cat")}]
    ~ range("melee")
    ~ bitten = true
    ~ leave_trace("bloody-rag")
    {
    - shaped("cat"): // As a cat
        > {the("cat")} leans into your hand, purrs, closes {his("cat")} eyes, and bites you to the bone.
        >> Two strokes are bliss. The third, it turns out, was not in the agreement, and the little bell tinkles all the while that you are being bitten.
    - shaped("dog"): // As a dog
        > Your fingers sink into the fluff, and something in there closes on them like a rat trap. The tail never stops wagging.
        >> {the("cat")} licks your thumb all over, tenderly, as a cook bastes a joint. Then come the teeth.
    - else: // As anything else
        > {the("cat")} allows it for just long enough to choose a finger.
    }
    >> You lift your hand away, and {the("cat")} comes up with it, attached.
    >> So soft, so warm, and then a feeling like being sewn to something.
    >> You are bitten with great precision, in the web of the thumb. {he("cat")} looks shocked that anyone could do such a thing.
    >> Bitten again.
    ~ cue("cat-smug")
    -> wound(1) ->
+ {bitten and not forgave} [Forgive the bite, and speak gently] // once, after a bite
    ~ forgave = true
    ~ mark_deed("forgave-bite")
    > You say that you would bite too, left out here. {the("cat")} has no answer prepared for this, and looks hard at the moon.
    >> With your good hand, you tear off a bit of shirt for {him("cat")} to lie on. It is inspected, and very slightly sat upon.
    >> You tell {him("cat")} that no harm is done, dripping as you say it. For one breath, a small weight leans against your ankle.
    >> You let it pass.
+ {not has_bonus("underfoot")} [Ignore {him("cat")}] // once
    ~ range("melee")
    ~ bonus("underfoot")
    > You step round {the("cat")}, and {he("cat")} is where you put your foot. You pick yourself up. {he("cat")} is there again.
    >> You fix your eyes on the distance, and shortly afterwards on the ground, from very close. Something is doing figures of eight round your ankles.
    >> Being ignored is what {the("cat")} likes best. From now on, each of your feet has to ask permission.
    >> You take a long, high, dignified stride, and {he("cat")} rises to meet it.
    >> Tripped, and tripped again.
    ~ cue("cat-smug")
    It stays underfoot until it is killed, or the hero plays a card to move on.
- -> hub

=== on_attack ===
~ browsing = false
~ fought = true
~ began_it = true
{ target:
- "peddler": // The peddler
    ~ cue("peddler-wronged")
    > "No refunds," says {the("peddler")}, and comes out from behind the stock with a cleaver.
    >> {the("peddler")} runs an eye along the shelves, picks something with spikes, and takes the ticket off.
    >> "Breakages must be paid for," you are told, "starting with yours."
    >> {the("peddler")} fights back.
- "minstrel": // The minstrel
    ~ cue("minstrel-slighted")
    > "Everyone's a critic," says {the("minstrel")}. Smoke curls from under {his("minstrel")} fingernails.
    >> {the("minstrel")} has played rougher houses than you, and two of them are still burning.
    >> "A volunteer from the audience!" The hat is tossed aside, and sparks run up both arms.
    >> {the("minstrel")} begins to smoulder.
- "cat": // The cat
    ~ appear_as("cat", "beast")
    ~ cue("cat-beast")
    ~ cliffhanger()
    {
    - shaped("cat"): // As a cat
        > {the("cat")} arches {his("cat")} back, and goes on arching it, until {he("cat")} is as tall as a pony. {he("cat")} seems to have been hoping for this.
        >> The mew starts at your ankle and finishes, as a roar, some way above your head. Only the bell has stayed the same size.
    - shaped("dog"): // As a dog
        > The yap drops through four octaves. What stands over you now has red eyes, a mouth like a sawpit and, right at the top, a little blue bow.
        >> You had supposed that it was mostly fur. Now the rest of {the("cat")} arrives to fill it, and keeps on arriving, and drools.
    - else: // As anything else
        > {the("cat")} takes a deep breath, and is a great deal bigger for it, and takes another.
    }
    >> Your shadow is swallowed by a larger one. So that is where {he("cat")} was keeping the other teeth.
    >> {the("cat")} turns monstrous.
    { setting("walk_away"): // Unless the night is By the book
        It holds nobody: the hero may still move on by playing a card.
    }
}
-> fight(target)

=== on_cast ===
{ standing("peddler") and outcome == success and spell == "other" and not fighting(): // If a spell works on the peddler, or the goods
    ~ defenceless = true
    ~ browsing = false
    > {the("peddler")} gazes at the moon, and quite forgets to watch the stock.
    >> A look of holiday comes over {the("peddler")}, who wanders off a few steps to count the stars.
    >> The goods lie unwatched.
    Goods got by a spell are no better than stolen ones.
}
-> hub

=== on_leave ===
{
- extra_coin and standing("peddler") and not fought: // Walking away with the gold piece
    -> keep_coin ->
- standing("minstrel") and not tipped and not scorched and not fought: // Walking away from the hat
    > You walk past the hat as if you had not seen it.
    >> You pat your sides, mime regret, and keep moving.
    >> You remember an appointment. Behind you, somebody breathes in.
    >> You dodge the hat.
    -> stingy ->
- standing("cat") and not fought and not has_bonus("underfoot"): // Walking away from the cat
    ~ bonus("underfoot")
    > You walk on, and measure your length over {the("cat")}. {he("cat")} keeps exactly under your feet for the next half mile.
    >> Leaving takes some time, since {the("cat")} is coming too, between your shins.
    >> You make your exit in a series of hops and lunges, like a dancer at a bad wedding, with {the("cat")} for a partner.
    >> You say goodbye, turn, and fall over something that was behind you and in front of you at once.
    >> Your first step lands on something that squeaks. So does your fifth, and your ninth.
    >> You leave, stumbling.
}
-> leave

=== after_fight(who, how) ===
~ fought = true
{
- how == "fled": // If the hero escaped
    { began_it: // From a fight of their own making
        ~ mark_deed("started-and-ran")
    }
    > You run until the moon joggles. Nothing follows.
    >> The one merit of {place("road")} is its length, and you use a good deal of it.
    >> When your breath gives out you look back, and there is only distance.
    >> You get away.
    -> leave
- who == "peddler" and how == "won": // If the peddler dropped
    ~ defenceless = true
    ~ browsing = false
    > The goods lie all over the ground, with nobody to mind them.
    >> {the("peddler")} goes down under a slow avalanche of stock. A lid rolls away and settles.
    >> The shop is unattended.
- who == "minstrel" and how == "won": // If the minstrel dropped
    {
    - shaped("lute"): // With a lute
        > The lute plays on by itself for a bar or two, and then thinks better of it.
    - shaped("puppeteer"): // As a puppeteer
        > The strings go slack. The little prisoner stays standing, looks at its hands, and has no idea where to go.
    - else: // As anything else
        > The last spark goes out, halfway through a rhyme.
    }
    >> {the("minstrel")} falls beautifully, and lies listening for applause until {his("minstrel")} eyes close.
    >> The show is over.
- who == "cat" and how == "won": // If the cat dropped
    ~ appear("cat")
    > {he("cat")} shrinks as {he("cat")} falls, until there is only a scrap that you could carry in one hand. The ribs are still going.
    >> All that size goes out like a tide. You are left standing over something tiny and senseless, and glad that nobody saw.
    >> Small again, and still.
    { has_bonus("underfoot"): // If it was underfoot
        > Even so, {he("cat")} manages to lie wherever you are about to step.
        >> You back away, and trip over {him("cat")}.
        >> Still underfoot, somehow.
    }
- who == "cat" and how == "killed": // If the cat was killed
    ~ end_bonus("underfoot")
    ~ mark_deed("killed-cat")
    ~ leave_trace("small-grave")
    > It takes very little. Afterwards you can put your feet anywhere you like.
    >> When it is done you cover {him("cat")} with what you can scrape together. Two handfuls are enough.
    >> The way is clear now.
}
-> hub

// Whether that many failures at one thing have changed the scene.
=== function worn_out(failures) ===
~ return setting("fail_forward") and failures >= 2

=== notes ===
What is going on: {place("road")} is where the dream shuffles. It goes nowhere, and exists to bring one traveller. No door opens and no side turning leads anywhere, until a card or good advice says so.
If they stall: The moon sets a little, and rises again. Ask for a card.
-> DONE

=== notes_peddler === // Notes on the peddler
The dealer: The one honest trader in the dream. What is paid for is real, and what is not falls apart. The sack, the flask and the charm all matter later.
Play it: Cheerful, tired, never surprised by a request. Look away while the player decides about the gold piece.
{ setting("fail_forward"): // Unless the night is By the book
    Failing twice: A second failed haggle ends the talk, but carrying the load, for 1 damage, lowers the prices just as well. A second failed purchase goes through, for -1 to actions at the next site, and the shop shuts.
}
-> DONE

=== notes_minstrel === // Notes on the minstrel
The singer: The song is about the hero, and is the first plain hint that running will not do. The advice is good, and includes the ambush.
Play it: Sing a line if you dare. Hold out your own hand for the tip, and keep it there.
{ setting("fail_forward"): // Unless the night is By the book
    Failing twice: After a second failed tip, money is refused. The true story of the crime buys the advice, for -1 to actions at the next site. Have the player tell it.
}
-> DONE

=== notes_cat === // Notes on the cat
The nuisance: A small trouble that gets worse for being noticed, and worse for being ignored. Its hide stops 5 points.
Play it: With total confidence.
-> DONE
