INCLUDE rules.ink

VAR found = false
VAR tainted = false
VAR failed_searches = 0
VAR failed_climbs = 0
VAR unsigned = false
VAR provoked = false
VAR hinted = false
VAR failed_guesses = 0
VAR understood = false
VAR pelted = false

{
- shaped("orchard"): // As an orchard
    > It is blossom time in {place("forest")}, and harvest too, on the same twigs. Hunger folds you nearly in half. A ladder leans on the nearest trunk, and gives up after six rungs.
    >> Crooked trees stand in rows all the way to a low moon, and the mist between them smells of baked apple. Your stomach turns over like a dog hearing its name. Someone has left a basket out, with no bottom in it.
    >> Pink petals are coming down through a violet dusk. You are so hungry that you catch one on your tongue. The apples glow like coals, and every one seems to have been hung by somebody taller than you.
    >> The pickers have gone home from {place("forest")}, by the look of it a hundred years ago, and nothing has dared to drop. You walk up the misty aisle with your fist pressed into your stomach. Surely one branch, somewhere, sags.
- shaped("glasshouse"): // As a glasshouse
    > Warm, wet, green air closes round you. This is {place("forest")}, built on the scale of a cathedral, and the trees have put their heads out through the roof. You smell pears, and your stomach speaks up in the hush.
    >> Moonlight falls through a great fan of panes onto a chequered path. You pick your way barefoot among the broken glass, light-headed with hunger. Far up among the iron ribs, something gold is hanging.
    >> Everything in here was once in a pot, and has not forgiven it. Vines let themselves down to have a look at you. You are hungry enough to wonder about the ferns, until one sweet, sticky drop lands on your wrist from above.
    >> The panes of {place("forest")} run with steam, like a kitchen window on a feast day. It makes you hungrier than you knew a person could be. A label on a toppled flowerpot says "Dessert", with an arrow pointing up.
- else: // As a wood
    > The trees of {place("forest")} stand so close that you go in sideways. Your stomach growls, and the echo takes some time to come back. Somewhere overhead, something smells ripe.
    >> You have never been so hungry. Under the ferns the ground is littered with cores and shells, each one picked clean. They must have dropped from somewhere.
    >> Green light stands between the trunks like water in a jar, with fireflies rising through it. You try to recall your last meal, and your stomach cannot help you. Wasps go by, heavy and sticky, on their way down from the top branches.
    >> An old tree yawns at you through a hole in its side, and its breath smells of jam. Hunger takes you by the belt. The toadstools are plainly not to be trusted, but there is a golden glimmer high in the leaves.
}
>> Trees again, and hunger.
{
- recall("harvested"): // If the hero has picked fruit on this journey
    > The bough you stripped has not grown so much as a bud.
    >> The trees remember you, and hold their branches behind their backs.
    >> You recognise one tree by its stalks. It has put out a small sign: NOT AGAIN.
    >> There is a gap overhead in the exact shape of your last meal.
    >> Wasps are going round and round the branch that you emptied, asking each other who it was.
    >> Something has been tied over the remaining fruit, and it looks like a hairnet.
    >> Your tree is still bare.
- returns > 0 and recall("fell-from-tree"): // On a return, after a fall
    > There is a dent in the ground, just your size.
    >> Someone has spread straw under the tree that you fell out of.
    >> You fell here once.
- returns > 0: // On any other return
    > The trees have moved up to make room for you.
    >> A twig that you snapped last time has been put in a splint.
    >> The leaves pass the word along that you are back, and thinner.
    >> You know these trunks.
}
-> traces ->
Going hungry does no harm.
{
- arrival <= 3: // On a 1 to 3
    -> birds_gather
- arrival <= 6: // On a 4 to 6
    -> parrot_stares
- else: // On a 7 to 10
    -> squirrels_muster
}

=== traces === // What another hero left behind
{
- found_trace("bare-tree"): // If one picked fruit
    > One tree has been picked bare, and not long ago. There are toe marks all the way up it.
    >> A thread of prison grey is caught on a high twig, among a lot of empty stalks. So it can be climbed.
    >> Somebody has been here before you, and left one core, stood neatly on end.
    >> One tree is picked bare.
- found_trace("forged-name"): // If one signed a false name
    > A slate on a string has a name chalked on it, and under that, in another hand, "No, it wasn't."
    >> You pass a pickers' slate, where somebody has had two tries at spelling their own name.
    >> A slate, falsely signed.
- found_trace("fall"): // If one fell
    > A column of broken twigs goes up through one tree like a chimney. At the bottom is the print of a whole person, looking surprised.
    >> Leaves are still drifting down over a flattened place. A short, bad word hangs in the air about ten feet up.
    >> Somebody fell here.
- found_trace("warm-hollow"): // If one slept
    > Between two roots is a hollow where somebody has slept, and slept well. You put your hand in, and it is still warm.
    >> Fallen leaves have been drawn up like a quilt and then thrown back. It does you good to think that someone got some rest.
    >> A flat stone has been used for a pillow, and has a dent in it. Just looking at it takes some of the ache out of your neck.
    >> A sleeper's hollow, still warm.
    { setting("fail_forward"): // Unless the night is By the book
        ~ bonus("heartened")
    }
- found_trace("spent-shells"): // If one was pelted
    > Nutshells lie ankle deep, except for one clear patch in the shape of a person crouching.
    >> One trunk is pocked all over at head height. High above, a fresh notch has been cut in a branch, at the end of a long row.
    >> You crunch across the site of a battle. Only one side seems to have had anything to throw.
    >> Spent nutshells everywhere.
- found_trace("borrowed-voice"): // If one had dealings with the parrot
    > Deep in the leaves, something is practising a voice that you know. "Nice and easy," it says, over and over. "Nice and easy. Ow."
    >> You hear a friend clear their throat, and spin round. The sound comes again from a treetop, and then again, a little better.
    >> Something mimics a friend.
}
->->

=== birds_gather === // The birds gather
~ appear("birds")
{
- shaped("birds"): // As birds
    > A song begins, low and slow, and seems to come from all round you. You trace it to {the("birds")}, three in a row on a flowering bough. You have yawned twice before you notice.
    >> A bluebird gives the note, and a robin and something yellow come in underneath. It is what used to be sung when you were ill. Looking up at {the("birds")} makes your head so heavy.
    >> On a spray of pink blossom you find {the("birds")}, singing a dawn chorus backwards. With each bar it feels later at night.
- shaped("bees"): // As bees
    > The air thickens into one warm, furry note. It comes from {the("birds")}, going round in a slow spiral with every eye shut. Your own lids begin to sympathise.
    >> Gold dust sifts onto your arms, and with it comes a hum like a long afternoon. You have walked in among {the("birds")}, fat as plums and flying fast asleep.
    >> You take it for snoring at first, but it has a tune. One of {the("birds")} bumps softly into your forehead, and you nearly go over.
- else: // As anything else
    > A slow music is coming from {the("birds")}, just overhead. It gets in behind your knees.
}
>> Somebody is being sung to sleep by {the("birds")}. You look about to see who, and your jaw cracks with a yawn.
>> A lullaby, from {the("birds")}.
~ cue("birds")
Unless the song is stopped, sleep comes when the hero listens, eats or makes to leave.
-> hub

=== parrot_stares === // The parrot stares
~ appear("parrot")
{
- shaped("parrot"): // As a parrot
    > On a stump, level with your face, sits {an("parrot")}. {he("parrot")} stares at your hands, then at you, then at your hands. When you twitch, {he("parrot")} hisses.
    >> The reddest thing you have ever seen turns sideways and stares with one yellow eye. It is {an("parrot")}, cracking an empty husk in a beak like a pair of pincers. {he("parrot")} looks as though dinner is late and you are the waiter.
    >> {an("parrot")} walks down a trunk, beak over claw, until {he("parrot")} can stare straight up your nose. The scarlet feathers lift whenever you move. One foot is held out, open.
- shaped("owl"): // As an owl
    > A white, heart-shaped face hangs in the gloom, and stares. The rest of {the("parrot")} is gripping a branch hard enough to make it creak. {he("parrot")} checks each of your hands for food, and is not pleased.
    >> You did not hear {the("parrot")} arrive; nobody ever has. Two black eyes stare at you from a head that tips further over with every move you make. There is old juice on {his("parrot")} speckled bib.
    >> {an("parrot")} stares at you like a magistrate who has missed lunch. When you shift your weight, the tawny wings come half open. You shift it back.
- else: // As anything else
    > {an("parrot")} stares at you from a low branch, and especially at whatever you might be carrying. It feels unwise to fidget.
}
>> You are being stared at by {an("parrot")}, across a heap of very old peel. {he("parrot")} has the stillness of something wound up tight.
>> {the("parrot")} stares, hungrily.
~ cue("parrot")
{ setting("walk_away"): // Unless the night is By the book
    Fruit, given or thrown, gets rid of it, and anything else but leaving provokes it.
- else: // By the book
    Fruit, given or thrown, gets rid of it, and anything else provokes it, even leaving.
}
-> hub

=== squirrels_muster === // The squirrels muster
~ appear("squirrels")
{
- shaped("squirrels"): // As squirrels
    > You look up, and find {the("squirrels")} standing to attention on a high branch. Acorns have been stacked along it in pyramids, and nobody is eating them.
    >> Five red tails go up like flags. You have been sighted by {the("squirrels")}, one of whom wears an acorn cup for a helmet and is pointing at you with a stick.
    >> A single acorn lands a yard beyond you, and another a yard short. Overhead, among {the("squirrels")}, a small scowling officer corrects the range.
- shaped("monkeys"): // As monkeys
    > Somebody up there is doing your walk. It gets a big laugh from the rest of {the("squirrels")}, who have each brought something to throw.
    >> Five pale faces come out of the leaves, all teeth. It is a big night for {the("squirrels")}, and the smallest has been allowed to hold the coconut.
    >> A stone is being tossed and caught, tossed and caught, in a thin brown hand. You follow the arm up to {the("squirrels")}, lounging along a bough like louts on a wall.
- else: // As anything else
    > The high ground is held by {the("squirrels")}. You can see the ammunition from here.
}
>> A line has been scratched across the path, and you have just stepped over it. From {the("squirrels")}, above, comes a sound of deep satisfaction.
>> Overhead, {the("squirrels")}, armed.
~ cue("squirrels")
~ cliffhanger()
There is one volley: when the hero teases, comes down with fruit or makes to leave.
-> hub

=== hub ===
+ {not found and not recall("harvested")} [Look for something to eat # action: average Perception # seems: tempting] // until fruit is found
    -> searching
+ {found and not recall("harvested") and room() > 0} [Climb up and pick the fruit # action: challenging Dexterity # seems: tempting] // once it is found
    -> picking
+ {found and not recall("harvested") and room() <= 0} [Go up for more, with no room to carry it # player: Climb up and pick the fruit] // once it is found, with a full load
    > You look for a hand to climb with, and both are full of fruit already. Something would have to be eaten first.
    >> You get one foot on the trunk, and start shedding what you came with. There is simply nowhere to put another.
    >> Your arms are full.
    The load is full: as many as the hero's Dexterity, or twice that with a sack or a knotted shirt.
    -> carry_on
+ {not recall("harvested") and not has("sack") and not has("shirt")} [Knot a shirt into a bag # player: Knot your shirt into a bag # noticed: {found}] // before the harvest, with no sack
    ~ give("shirt")
    > You pull your shirt over your head and tie off the neck and the sleeves. It will hold a good deal. The gnats are delighted.
    >> Three knots turn prison issue into luggage. It suits the work far better than it ever suited you.
    >> Off comes the shirt. Tied at the cuffs and slung on your shoulder, it looks like a thinner friend whom you are helping home.
    >> You make a bag of your shirt, and stand there goose-fleshed and full of ambition.
    >> One shirt, one bag.
    It doubles what the hero can carry.
    -> carry_on
+ {recall("harvested")} [Look for more fruit] // after this journey's one harvest
    > Wherever you look there are only stalks, still wet where something was pulled off them.
    >> What is left has been moved to the very top, and you think that it has been counted.
    >> A twig raps you across the knuckles. You have had your share.
    >> You find one, at last, and it is painted on.
    >> Every branch that you look at has just been turned the other way.
    >> No more within reach.
    -> carry_on
+ {standing("birds")} [Stop and listen to the song] // with the birds
    > You lean on a trunk, just to hear how the tune comes out.
    >> You shut your eyes, the better to follow the low part.
    >> One verse can do no harm. You sit down for it, out of politeness.
    >> You listen.
    -> lullaby ->
+ {standing("birds")} [Shout and wave at {the("birds")}] // with the birds
    > Your shout comes back from {the("birds")} slowed down, and worked into the song.
    >> You flap your arms, and find after a moment that you are conducting.
    >> It starts as a bellow and ends as a yawn.
    >> The song goes on.
    Only an attack that hits will stop the song.
+ {standing("parrot") and has("fruit")} [Offer {him("parrot")} fruit # anytime # seems: tempting] // with the parrot, and fruit
    ~ take("fruit")
    ~ hinted = true
    ~ mark_deed("fed-parrot")
    ~ leave_trace("borrowed-voice")
    ~ cue("parrot-fed")
    ~ vanish("parrot")
    > {the("parrot")} turns the fruit over twice, and approves. "Right for two of a kind," {he("parrot")} says, in your voice. "Left for a clean cup." Then {he("parrot")} is off through the trees with {his("parrot")} dinner.
    >> It is taken from your fingers with surprising delicacy. "Right for the same boat," remarks {the("parrot")}, through a mouthful. "Left for what it floats on." You are left looking at an empty perch.
    >> {the("parrot")} eats it, stalk and all, and pays on the way out. "Right for your big brother in irons! Left for a wet whistle!"
    >> "Right, company. Left, refreshment."
+ {standing("parrot") and has("fruit")} [Throw fruit or nuts at {him("parrot")} # anytime # player: Throw some fruit at {him("parrot")}] // with the parrot, and fruit
    ~ take("fruit")
    ~ mark_deed("pelted-parrot")
    ~ vanish("parrot")
    > It goes wide, but {the("parrot")} has never been so insulted. You can hear {him("parrot")} telling the other trees for a long way.
    >> It bursts on the perch. {the("parrot")} looks at the good food running down the bark, then at you, and leaves without a word.
    >> {the("parrot")} leaves, offended.
+ {standing("parrot")} [Talk to {him("parrot")}] // with the parrot
    > {the("parrot")} hears you out, and lets the silence run on.
    >> You ask who is a pretty thing, then. It is the wrong question.
    >> You explain that you are only passing through. Your last three words are repeated back, with contempt.
    >> Talk gets you nowhere.
    -> carry_on
+ {hinted and not understood} [Work out what the words meant # action: average Reason (Presence) # seems: tempting] // after the parrot's hint
    -> guessing
+ {understood} [Go right, to the one like you # seems: tempting] // once the hint is understood
    > The trunks grow straighter and colder, and closer together. Up ahead, something heavy clinks.
    >> You bear right. The smell of fruit gives way to one that you know better, of rust and long waiting.
    >> You take the right fork.
    -> go("prisoner", 1)
+ {understood} [Go left, to the water # seems: tempting] // once the hint is understood
    > The path tips downhill, and the air grows cool on your teeth.
    >> All the roots are pointing the same way, like cattle at evening. You go along with them, toward a sound of trickling.
    >> You take the left fork.
    -> go("fountain", 4)
+ {standing("squirrels") and not pelted} [Shoo or stare down {the("squirrels")} # seems: rash] // with the squirrels, until the volley
    ~ mark_deed("faced-volley")
    > You get a fair hearing from {the("squirrels")}, right to the end.
    >> You plant your feet, fold your arms, and invite the whole tree to do its worst.
    >> You step into the open and say "Shoo." It sounded better in your head.
    >> You stand your ground.
    -> volley ->
+ {unsigned} [Sign the slate with your own name] // after picking
    ~ unsigned = false
    ~ mark_deed("signed-slate")
    > You put your name, and the true number, and under "Address" you put the prison. The chalk squeaks on every letter.
    >> "{hero()}," you write. "Was hungry. Will pay." A branch comes down and rests a moment on your shoulder.
    >> You own up in capitals. When you look again, somebody has added a small tick.
    >> You sign, truthfully.
    -> carry_on
+ {unsigned} [Put the blame on {past("rival")} # player: Sign the slate as {past("rival")}] // after picking
    ~ unsigned = false
    ~ mark_deed("forged-slate")
    ~ leave_trace("forged-name")
    > You chalk up {past("rival")} for the lot, and do the handwriting rather well. Far away, a dog is let off a chain.
    >> It is a pleasure to write, and you add a flourish. Let {past("rival")} explain it, for once.
    >> The false name goes on easily. It is the chalk on your fingers that will not come off.
    >> You sign, falsely.
    -> carry_on
- -> hub

=== searching === // Looking for food
{ outcome == failure: // On a failure
    ~ failed_searches++
    { not worn_out(failed_searches): // Unless it is the second, on a night that is not By the book
        > There is plenty, all of it forty feet up and at the ends of twigs.
        >> You follow the smell three times round the same trunk.
        >> You find a fine red one, and it is a leaf.
        >> Something round and golden hangs just within reach, and you have both hands out before you see that it is a long way off, and shining.
        >> Each tree, as you come to it, seems to have just served the last one.
        >> You turn up a stalk, a pip, and a caterpillar too full to move.
        >> The low branches lift as you pass under them, like skirts over a puddle.
        >> Nothing in reach.
        -> carry_on
    }
    ~ found = true
    ~ bonus("unsettled")
    > You give up and sit down, and a ripe one drops on your skull. Through the swimming in your eyes you can see the bough that it left, and a way up. A wasp makes off with the windfall.
    >> In the end you follow a wasp, too closely. It shows you a laden branch that could be climbed to, and then shows you what it thinks of you.
    >> You walk face first into a trunk. Lying on your back, seeing two of everything, you see two fine boughs of fruit.
    >> Found, the painful way.
    The fruit is sound, and the hero has -1 to their next action.
    -> carry_on
}
// A success and a mishap must sound the same.
~ found = true
~ tainted = outcome == mishap
{
- shaped("orchard"): // In the orchard
    > Behind a bank of blossom you come on one bough bowed down with apples, red and gold. From the top rung of the ladder it would be only a scramble.
    >> One old tree has grown so crooked that it is nearly a staircase. At the top are apples as big as two fists, polished on somebody's sleeve.
    >> You shake the petals out of your eyes, and there is a cluster lower than the rest. A knot-hole offers a toehold. You can smell the cider in them from here.
- shaped("glasshouse"): // In the glasshouse
    > Seven golden pears hang under the roof, lit like lamps. A vine goes up past them, and it bears your weight when you tug.
    >> You wipe a pane, and see pears reflected in it, right above your head. An iron pillar has rivets all the way there.
    >> The drip leads you to them: pears so ripe that they are holding their breath. One limb runs out underneath, a long way over the tiles.
- else: // In the wood
    > You part the leaves, and there it hangs: a whole bough of fruit, gold and fat. It will be a climb, and then a long reach.
    >> Five of the fireflies have not moved for some time. They are fruit, glowing with ripeness, where two trees lean together.
    >> You let your nose steer, and it stops you under a trunk roped with creeper. Up there is supper, with the bloom still on it.
}
>> Fruit, a climb away.
{ tainted: // On a mishap
    The fruit is tainted, and nothing about it shows that.
}
-> carry_on

=== picking === // Picking the fruit
{ failed_climbs > 0: // On going up again
    ~ mark_deed("climbed-again")
}
{ breaks("sack"): // If the sack was not paid for
    > The bottom drops out of the sack, and all you had picked goes bounding away into the dark.
    >> You fill the sack for some time before it strikes you that it is getting no heavier. You are holding a hem.
    >> The sack falls apart.
    The picking fails, but may be tried again.
    { outcome == mishap: // On a mishap
        -> fall ->
    }
    -> carry_on
}
{ outcome != success: // On a failure or a mishap
    ~ failed_climbs++
}
{
- outcome == success: // On a success
    > They drop into your hand at a touch, warm and heavy. You come down with all that you can carry.
    >> You hook a knee over the branch, and pick upside down until there is nowhere left to put one.
    >> Each comes away with a small sound like a kiss. Relieved of them, the bough lifts, and you slide down the trunk with your chin on the pile.
    >> It is years since you were up a tree, but your toes have kept in practice. You land, laden, smelling of summer.
    >> You go out along the limb on your belly, an inch at a time, and shake. The rest is just gathering.
    >> One for later, you think, and one for after that. By the time you reach the ground you are walking like a bride, so as not to spill.
    >> You pick a full load.
    -> harvest ->
- worn_out(failed_climbs) and outcome == failure: // On a second failure, unless By the book
    > You lose patience, and jump for it. The whole bough tears off and rides you to the ground, and you crawl out from under, bleeding and well supplied.
    >> This time you go straight through the thorny part. You get your fruit, and the tree keeps a fair weight of skin in exchange.
    >> You jam an arm into a fork, where it cannot slip, and pick with the other. Getting the arm back is the part that hurts.
    >> You throw stones until the crop comes down all together, and so does the last stone.
    >> Fruit, and a bruise.
    -> harvest ->
    -> wound(1) ->
- worn_out(failed_climbs): // On a mishap after a failure, unless By the book
    > You have both arms round the crop when the branch lets go. It all arrives at the bottom with you, and the fruit at least has something soft to land on.
    >> There is a crack, and a long green rush. You lie there while the harvest thumps down on top of you, piece by piece.
    >> You fall, fruit and all.
    ~ remember("fell-from-tree", "night")
    -> harvest ->
    ~ leave_trace("fall")
    -> wound(3) ->
- outcome == failure: // On any other failure
    > The nearest one turns on its stalk, an inch past your fingers.
    >> You get a hand to the bough, and the bark peels off like a stocking.
    >> You climb for a good while, and find that you are on the wrong tree.
    >> The trunk is growing at just the speed that you go up it.
    >> You need one hand to hold on, one to pull the branch in, and one to pick. You try them in every order.
    >> The limb bends under you, graciously, and sets you back on the ground.
    >> At full stretch you can just stroke one. It is lovely and smooth.
    >> Still out of reach.
    -> carry_on
- else: // On any other mishap
    -> fall ->
    -> carry_on
}
{ standing("squirrels") and not pelted: // With the squirrels
    -> volley ->
}
~ unsigned = true
> A slate hangs at the foot of the tree, with chalk on a string. "Pickers will give their names," it says, "and be dealt with."
>> Only now do you see the slate nailed to the trunk: "Private. Who took these?" A space has been left.
>> Something taps your elbow. It is a slate, headed "Owing", with the number already filled in and the name blank.
>> Among the roots is propped a slate. "The owner is away," it reads, "and would like to know whom to visit."
>> A slate swings round on its nail to face you. Every thief for years has signed it, and every signature has been neatly crossed off.
>> A slate wants your name.
Nobody comes, whatever is written. A true name or a false one is a deed.
{ standing("birds"): // With the birds
    > You find {the("birds")} a good deal closer than before, and the song has slowed. Your eyelids are a great weight.
    >> The tune has followed you down. It seems to be mostly about fruit now, and pillows.
    >> After all that exercise, the music is very hard to argue with. You catch {the("birds")} looking at your armful.
    >> The song draws closer.
    This is the last chance to stop the song.
}
-> carry_on

=== harvest === // The fruit is picked
~ remember("harvested", "journey")
~ leave_trace("bare-tree")
{ tainted: // If the search was a mishap
    ~ give_some("tainted-fruit", room())
- else: // If it was not
    ~ give_some("fruit", room())
}
The hero carries as many as their Dexterity, or twice that with a sack or a knotted shirt.
->->

=== fall === // A fall
~ remember("fell-from-tree", "night")
~ leave_trace("fall")
> The branch you are standing on turns out to be the shadow of another one. You meet several real ones on the way down.
>> You take a firm grip on a creeper that is not attached to anything. There is time to notice this.
>> With a fruit nearly in each hand, you wonder briefly what you are holding on with.
>> Your heel finds the one rotten spot. The ground, which looked so soft from above, has a root in it.
>> You fall, hard.
-> wound(3) ->
->->

=== guessing === // Puzzling over the hint
{ outcome != success: // On a failure or a mishap
    ~ failed_guesses++
}
{
- outcome == success: // On a success
    > They were directions. To the right there is somebody very like you, and to the left there is clean water. And now that you look, the path forks.
    >> Of course: another prisoner on one hand, and a drink on the other. Two gaps open in the trees, right and left, as if they had only been waiting to be understood.
    >> Right, a prisoner. Left, water.
- worn_out(failed_guesses): // On a second failure, unless By the book
    ~ bonus("shaken")
    > "A prisoner to the right! Water to the left! Idiot!" It is screamed from a treetop, in your own voice, and it will be a good while before your ears stop burning.
    >> You worry at it until your head splits, and the answer falls out of the crack. Go right for a fellow captive, or left for a drink. The headache is coming with you either way.
    >> Prisoner right, water left. Ouch.
    The hero understands, and has -1 to actions all through the next site.
- else: // On any other failure
    > It might be a proverb, or the rules of a card game.
    >> You say it over until the words come loose from their meanings.
    >> You try it as an anagram, and get something rude.
    >> It makes no sense.
    -> hub
}
~ understood = true
-> hub

=== carry_on === // After doing anything in front of the parrot
{ standing("parrot") and not provoked and not fighting(): // If it is still staring
    ~ provoked = true
    ~ leave_trace("borrowed-voice")
    ~ cue("parrot-provoked")
    ~ cliffhanger()
    > Something in {the("parrot")} comes to the boil. {he("parrot")} screams your name and comes straight at your eyes.
    >> "I saw that," says {the("parrot")}, and is suddenly much wider, and in your hair.
    >> The staring stops. You have just time to miss it before {the("parrot")} hits you in the face.
    >> "Not for me, then," says a small, cold voice. "Nothing for me." The perch is empty, and still shaking.
    >> Behind you, {the("parrot")} counts to three, and attacks on two.
    >> {the("parrot")} goes for you.
    -> fight("parrot")
}
-> hub

=== lullaby === // The song brings sleep
> Your knees fold, and the roots make room for you. When you open your eyes there is no sign of {the("birds")}, and you feel better than you have in years.
>> You blink, and it is a long blink, with a blanket in it. Afterwards the branches are empty and quiet. Every knot in your back has been untied.
>> The last note takes you under like warm water. You surface alone, with a leaf stuck to your cheek, ready to wrestle a horse.
>> Nobody shouts, nobody rattles a door, and no lantern is shone in your face. You had forgotten that it could be done like that. You get up new, in silence.
>> You are only resting your eyes, you explain, to some moss. By the time you have finished the sentence the singers have gone, and so has a tiredness that you took for your character.
>> The ground comes up, by easy stages, and tucks itself under your ear. You get up to bare branches, an inch taller.
>> You count the verses, and there is one, and then there is a snail on your hand that has come a long way. You could run up a hill with a calf under each arm.
>> You sleep, and rise refreshed.
{ has("fruit") > 1: // If there was fruit to share
    ~ take_some("fruit", has("fruit") / 2)
    > The fee has been taken. Half of your fruit is a tidy heap of pips.
    >> Your load has been divided in two, with scrupulous fairness, and one share eaten.
    >> There is juice on the leaves all round you. The concert cost half of what you picked.
    >> Half your fruit is gone.
}
~ vanish("birds")
~ bonus("rested")
~ leave_trace("warm-hollow")
->->

=== volley === // The squirrels throw
~ pelted = true
~ leave_trace("spent-shells")
{
- shaped("squirrels"): // From squirrels
    > There is a bark of command from {the("squirrels")}, and the air goes brown with nuts.
    >> The little stick comes down. Front rank throws and kneels; rear rank throws over their heads.
    >> You hear a whistling, as of a great many acorns that have been saved up all winter for you.
- shaped("monkeys"): // From monkeys
    > One shriek sets off all the rest. Down come stones, nuts, rinds and, turning slowly over and over, the coconut.
    >> Five arms go back. They have been betting on which part of you to hit, and no two have picked the same.
    >> It begins with something soft and overripe, to mark the spot. Then the hard things follow, with hooting.
- else: // From anything else
    > Everything that can be thrown from a tree is thrown, at once.
}
>> A patter starts in the top leaves, like the beginning of hail, and works its way down toward your head.
>> Here comes the volley.
-> test_to("average Endurance (Strength)", "Stay standing under the volley") ->
{ outcome == success: // If the hero bears it
    > You wrap your arms round your head and stand there until the nuts run out. It is some time.
    >> It hurts in forty places, but none of them is important. The last missile bounces off your chest into an embarrassed silence.
    >> You lean into it as you would into sleet. When it slackens you are still upright, and someone overhead is being blamed.
    >> You catch the final one, without looking, entirely by accident. It makes a tremendous impression.
    >> You stay standing.
    ->->
}
~ take_some("fruit", has("fruit"))
> One finds the spot behind your ear. The last thing you feel is your pockets being gone through.
>> You lower your arms to see whether it is over. It was all but one.
>> There is a hollow knock, quite close by, and you realise that it was your head. The trees lie down.
>> You dodge left, beautifully, into the biggest. A cheer follows you into the dark.
>> You try to run, on ground that is now entirely marbles, and see your own feet against the leaves.
>> You are knocked cold.
The hero passes out, and loses any fruit.
-> wound(5) ->
> You come round where you fell, with shells in your hair and not a bite of food on you.
>> When you come round, a tiny flag has been planted in your navel. Anything edible has been carried off as spoils.
>> You come round to find that you have been searched, thoroughly, by somebody with sticky fingers. Not a pip remains.
>> Some time later you come round, lumpy as a quince, and foodless.
>> You come round, picked clean.
->->

=== on_attack ===
{ target:
- "birds": // The birds
    > All at once you have {the("birds")} whirling round your head, and not a note is dropped.
    >> It is like picking a fight with a feather bed. You wade toward {the("birds")}, through the tune.
    >> You pinch yourself hard, and go for {the("birds")} while it still smarts.
    >> You lunge, yawning.
    One hit ends the song.
- "parrot": // The parrot
    ~ provoked = true
    ~ cue("parrot-provoked")
    > {the("parrot")} says "At last," quite distinctly, and leaves the perch.
    >> You move first, or believe so. {the("parrot")} is already halfway to you.
    >> "Murder!" cries {the("parrot")}. It sounds less like a complaint than a plan.
    >> {the("parrot")} meets you halfway.
- "squirrels": // The squirrels
    ~ mark_deed("faced-volley")
    > That brings {the("squirrels")} down the trunk to meet you, cheering.
    >> You charge the tree. There is nothing where you aim, and something down the back of your neck.
    >> War is declared, to the evident joy of {the("squirrels")}. You might as well try to punch the wind.
    >> Battle is joined.
    Only spells do any harm here, but nobody is held: the hero may still move on.
}
-> fight(target)

=== on_cast ===
{ outcome == success and spell == "other": // If a spell that does no damage works
    {
    - target == "birds" and standing("birds"): // On the birds
        -> birds_scatter
    - target == "squirrels" and standing("squirrels"): // On the squirrels
        ~ vanish("squirrels")
        > Nobody told {the("squirrels")} that there would be magic. Discipline breaks, and ammunition patters down through the leaves.
        >> One look at the spell is enough for {the("squirrels")}. The branch springs up, vacant, and a white petal is waved from a safe distance.
        >> The branches empty.
    }
}
-> carry_on

=== birds_scatter === // The birds are chased off
~ vanish("birds")
~ mark_deed("stopped-song")
> The song stops in the middle of a bar. You hear {the("birds")} going off through the treetops, much offended, and your head clears.
>> One sour note, and that is the last of {the("birds")}. You are wide awake, and can hear how quiet it is without any music.
>> The tune comes apart, and the pieces make off in all directions. You will never know how it ended.
>> The song is over.
-> hub

=== on_use(item) ===
{ item == "fruit" and standing("birds"): // Eating under the song
    > With something inside you, there seems no reason to go on standing up.
    >> Supper, and then music: your body knows what comes next.
    >> You are still chewing when your chin touches your chest.
    >> Fed, you nod.
    -> lullaby ->
}
-> carry_on

=== on_leave ===
{
- standing("birds"): // Walking away from the song
    > You set off in time to the song, and the song keeps getting slower.
    >> You will go as far as that next tree, and just rest your forehead on it.
    >> Leaving is an excellent plan. You decide to think it through lying down.
    >> Ten brisk steps, five thoughtful ones, and one that you never finish.
    >> You do not get far.
    -> lullaby ->
- standing("squirrels") and not pelted: // Walking away from the squirrels
    > You turn your back, and feel it being measured.
    >> You stroll off, whistling, with an itch between your shoulder blades.
    >> You have nearly reached cover when a twig snaps under your heel.
    >> You nod pleasantly to the branches and make for the way out. So now you are a moving target.
    >> You try to leave.
    -> volley ->
- standing("parrot") and not provoked and not setting("walk_away"): // Walking away from the parrot, By the book
    > You take one step toward the trees.
    >> You begin, very gradually, to be somewhere else.
    >> You lift a foot.
    -> carry_on
- standing("parrot"): // Walking away from the parrot otherwise
    { not provoked: // Without having dared anything
        ~ mark_deed("outstared")
    }
    > You edge away with your hands where {the("parrot")} can see them. {he("parrot")} watches you out of sight.
    >> You drop your eyes first, and go, hungry as you came. Something behind you makes a noise like a hen.
    >> You back off, bowing slightly. For a long while afterwards there are two cold spots on your neck.
    >> You retreat, closely watched.
- else: // With nobody to see the hero off
    {
    - shaped("orchard"): // From the orchard
        > You walk down the row toward the moon, and petals fill in your footprints.
        >> The trees get younger as you go, until they are whips tied to stakes, and then a line of pips.
        >> There is a gate at the end of the mist, with no wall on either side. You shut it after you.
    - shaped("glasshouse"): // From the glasshouse
        > You duck out through a missing pane, and the cold makes you gasp.
        >> Black tile, white tile, black tile, and then one that is only night. You step on that.
        >> Behind the ferns is a little iron door, asking you to keep the warmth in. It sighs as you go through.
    - else: // From the wood
        > You push on, and the branches close behind you without a gap.
        >> The fireflies see you as far as the last tree, and turn back.
        >> The green light thins, like soup at the end of the week, and you walk out of the bottom of it.
    }
    >> You leave the trees.
}
-> leave

=== after_fight(who, how) ===
~ provoked = true
{
- how == "fled" or how == "feared": // If the hero escaped
    > You crash through leaves and more leaves until the only noise is your own.
    >> You run bent double, with your arms over your ears, and every root in the place has a try at you.
    >> A thicket takes you in, and keeps some of your hair as the fee. Nothing comes in after you.
    >> You get clear.
    -> leave
- who == "birds" and how != "calmed": // If the birds were hit
    -> birds_scatter
- who == "parrot" and how == "won": // If the parrot dropped
    > {the("parrot")} lies on {his("parrot")} back among the roots. One eye is still staring.
    >> "Well, really," says {the("parrot")}, and drops like a hat off a peg.
    >> It ends with a thud and a slow fall of leaves. You try moving an arm, and nobody objects.
    >> Down goes {the("parrot")}, muttering everything you have said tonight, slower and slower.
    >> {the("parrot")} drops.
- who == "squirrels" and how == "won": // If the squirrels dropped
    > For a while you can hear {the("squirrels")} coming down, branch by branch. Then {place("forest")} is very quiet.
    >> That is the end of the campaign for {the("squirrels")}. One unthrown nut rolls off a bough and lands at your feet.
    >> The treetops fall silent.
}
-> hub

// How many more pieces of fruit the hero can carry.
=== function room() ===
{ has("sack") or has("shirt"): // With something to carry it in
    ~ return 2 * ability("Dexterity") - has("fruit")
}
~ return ability("Dexterity") - has("fruit")

// Whether that many failures at one thing have changed the scene.
=== function worn_out(failures) ===
~ return setting("fail_forward") and failures >= 2

=== notes ===
What is going on: {place("forest")} is the dream's larder, and the hunger is a lie. A piece of fruit gives +1 to actions until the hero leaves the site where it is eaten, or -1 if it is tainted. It is worth more as a gift: {the("giant")} and {the("wizard")} soften for one piece, and {the("dragon")} takes five.
Play it: Talk about food until somebody at the table reaches for a snack. Describe tainted fruit as lovingly as the good. Before the climb, ask what they mean to carry it in, and let the player think of the shirt.
{ setting("fail_forward"): // Unless the night is By the book
    Failing twice: A second failed search finds sound fruit, for -1 to the next action. A second failed climb brings the fruit down, for 1 damage, or for the usual 3 on a mishap.
}
If they stall: Drop a core at their feet, from directly above. After the harvest, let the trees thin out and ask for a card.
-> DONE

=== notes_birds === // Notes on the birds
The song: A kindness that looks like a trap. The sleep costs half the fruit, rounded down, and gives +1 to actions for the journey. A hero who chases off {the("birds")} keeps the fruit and never learns what was missed.
Play it: Speak more and more slowly, and yawn if you can.
-> DONE

=== notes_parrot === // Notes on the parrot
The stare: It wants feeding, and will not stand for the hero going to look for food. So its hint is for one who comes with fruit in hand: {place("prisoner")} to the right, {place("fountain")} to the left. Fruit still works once the fight has begun.
Play it: Fix the player with one eye, and say nothing.
{ setting("fail_forward"): // Unless the night is By the book
    Failing twice: A second failure at the hint makes it plain, for -1 to actions at the next site.
}
-> DONE

=== notes_squirrels === // Notes on the squirrels
The volley: A humiliation with good discipline. It comes once a visit, and costs a hero who cannot bear it 5 damage and all their fruit. No weapon touches {the("squirrels")}, but a spell that works will clear the branches.
Play it: As a small, keen regiment, or a gang with nothing else to do.
-> DONE
