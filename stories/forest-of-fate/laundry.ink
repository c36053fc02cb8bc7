INCLUDE rules.ink
-> p375

=== p375 ===
> The ground stops, and there are clouds below your toes. A washing line as thick as an oak crosses the gorge, hung with shirts the size of barley fields. A giantess is pegging out, and singing. A sheep falls off the cliff, lands in a vest, and goes on chewing.
She is cheerful, busy and a quarter of a mile tall, and would never hurt anyone on purpose. Keep it bright and quick, and keep mentioning the drop.
{ side:
- north:
    > The line drops steeply from here, dry and taut, and every sensible bone in you wants to sit astride it and creep. An apron string dangles from it, in a loop. Something hits the cliff, and leaves a pond. "Oh, bother," she says.
    Speed is best: it is a dry downhill run, and rain is starting. Force can work: the loop makes a sling to haul along in. The steepness tempts care, but she is about to take the line in.
    Ranger notices: That pond was a raindrop. We have about a minute, and the line is dry and downhill nearly all the way.
    Warrior notices: That loop would hold me, and it slides. It would be all arms, and a stiff pull at the end.
    Thief notices: She is feeling behind her for the basket. Anything still creeping along that line is going to be folded.
- east:
    > It is calm here, her back is turned, and the line lies straight ahead, shining like a racecourse. A bubble as big as a cow swells from it, and drifts up past her ear with all of you in it, upside down. One strand does not shine.
    Care is best: there is no hurry, and one dry strand to keep to. Style can work: she may catch the act in a bubble. The straight line tempts speed, but the shine is soap.
    Thief notices: The dull strand is dry, and it winds all the way over. It is about as wide as a window ledge.
    Bard notices: She watches every bubble until it bursts, and we show in them ten feet tall. It is very nearly a stage.
    Sorcerer notices: The shine is soap, an inch thick. I rolled a pebble briskly along it, and it left sideways.
- south:
    > A stout pulley hangs at the brink, and you have come out level with her eye. Her song is about a fair that she went to once. It has a slow part, in which she stands quite still with a peg in her hand, and the wind drops to listen.
    Style is best: she would love a show, and will help a performer across. Speed can work: the line is steady for as long as the slow part lasts. The pulley tempts force, but it has rusted solid.
    Bard notices: Verse two is about the little spangled people on the wire, and how she clapped until the tent blew down.
    Shaman notices: In the slow part she is miles away, and the line lies dead still. It lasts about twenty breaths.
    Ranger notices: A thrush is nesting in that pulley, on top of last year's nest, and the year before's.
- west:
    > On this side the line goes round a wheel and back. An empty peg bag hangs at the brink, roomy as a boat. Next to it is one wet sock, which drags the whole line down, and holds it so still that a spider has moved in.
    Force is best: sit in the bag and haul, and the loop carries you over, sock and all. Care can work: the sock steadies the line, though it is a long climb. The still line tempts style, but she is on the watch for moths.
    Warrior notices: The wheel was greased this morning. Somebody sitting in that bag could pull the whole line round, sock and all.
    Sorcerer notices: The sock damps every tremor for most of the way. A slow crossing would be uphill, but steady.
    Shaman notices: There are holes in that sock, and murder in her heart. She is watching this end for anything that flutters.
}
Warrior notices: There is no malice in her at all. I have crossed worse than this, with people shooting.
Ranger notices: There is washing under washing, all the way down. A fall would hurt, but it is an easier crossing than it looks.
Thief notices: A button is hanging off her cuff, and she is out of cotton. To her, a rope would be cotton.
Shaman notices: She would like company. But unless she is looking for us, anything small and showy near her linen is a moth.
Sorcerer notices: That line is too fat to grip. Nobody could haul along it without something to sit in.
Bard notices: She is happy, and a little flat, and has sung the same song since Monday. Nothing here wishes us harm.
{
- written("darning"):
    > Winter, whom you left content at her darning, has sent word. "Any little people out there," the giantess tells the view, "Gran says you're to wear a vest."
- written("coldsnap"):
    > The cold that got loose when you met Winter has been here first. Every hem is hung with icicles, and there is twice the weight to haul.
    ~ one_harder("force")
}
{
- written("clover"):
    > Annis's bees, done with mourning, have come after the lavender in the wash. They have left the line tacky with wax, and a patient hand would not slip.
    ~ one_easier("care")
- written("vigil"):
    > Bees from Annis's orchard are going in and out of every sleeve, still looking for her. The giantess has begun to flap at anything that dances.
    ~ one_harder("style")
}
{ quest == "tourney":
    > She sniffs the air above your hamper. "Is that Sundays? They'll want airing. I've had nothing but Mondays since I married."
}
+ [Inch along the line # skill: care]
    { side == east: -> p376 }
    { side == west: -> p377 | -> p378 }
+ [Haul yourself across # skill: force]
    { side == west: -> p382 }
    { side == north: -> p383 | -> p384 }
+ [Run for the far post # skill: speed]
    { side == north: -> p388 }
    { side == south: -> p389 | -> p390 }
+ [Dance on the high wire # skill: style]
    { side == south: -> p394 }
    { side == east: -> p395 | -> p396 }
+ [Make her a present # item: rope]
    -> p400

=== p376 ===
> You follow the dry strand, over the line and under it, with the gorge going round you like a wheel. Far below, an eagle is a speck. Near the end a peg as tall as a door bars the way, and as you edge round it, it starts to creak off the line.
-> by_rank("best", -> p379, -> p380, -> p381)

=== p377 ===
> You creep past the sock, apologise to the spider, and start up the long sag of the line a handhold at a time. It stays steady until the sock is far behind. Near the end a peg as tall as a door bars the way, and as you edge round it, it starts to creak off the line.
-> by_rank("second", -> p379, -> p380, -> p381)

=== p378 ===
> You set off astride the line, an inch at a time, which gives the wind and the giantess ample opportunity to shake it. A drip goes by, and you watch it fall until your eyes water. You have both arms round the last peg when it starts to creak off the line.
-> by_rank("poor", -> p379, -> p380, -> p381)

=== p379 ===
> You feel how the peg is going, wait for the gust to pass, and lean on it just where it needs. It bites again. "Oh, you clever little thing," says the sky, "that's my best hanky." You walk the last ten yards without a wobble.
~ earn("focused")
~ write_down("tickled")
-> END

=== p380 ===
> The peg goes, and a handkerchief sails off over the forest, and you drop neatly into a shirt pocket. It is warm and smells of lavender. On the next big gust the shirt flaps over the far cliff, and you get out with the fluff.
~ safe()
~ write_down("hanky")
-> END

=== p381 ===
> A handkerchief sails off over the forest, and you grab at the next nearest thing, which is a bubble. You fall past three kinds of weather, hit a trailing apron, and are flicked up into the gorse on the far side. You lie there bleeding and laughing. Having fallen off the sky, what is there left to fall off?
~ suffer("reckless")
~ write_down("hanky")
-> END

=== p382 ===
> You climb into the peg bag and heave, and the wheel turns, and the cliff slides out from under you. The sock comes along too, streaming like a waterfall. You have ten yards to go, all uphill, when the wind fills a nightgown and starts dragging you back.
-> by_rank("best", -> p385, -> p386, -> p387)

=== p383 ===
> You sit in the loop of apron string and pull yourself along by the armful, with raindrops going past like cattle. Downhill is easy. But the last ten yards are up, and you have just begun on them when the squall fills a nightgown and starts dragging you back.
-> by_rank("second", -> p385, -> p386, -> p387)

=== p384 ===
> You swing out hand over hand, with nothing to sit in and a mile of fresh air round your ankles. The line is too fat to grip properly. Your arms are nearly done, with ten yards to go, when the wind fills a nightgown and the whole wash drags you backwards.
-> by_rank("folly", -> p385, -> p386, -> p387)

=== p385 ===
> You haul the line, the nightgown and the west wind ten yards in the direction you want. "Ooh, that's a help," says the sky. She bites a loose thread off her cuff for you, and it takes both arms to coil it.
~ find("rope")
~ write_down("tickled")
-> END

=== p386 ===
> You cannot gain an inch, but you do not give one. At last the wind makes off with a handkerchief instead, the nightgown sags, and the slack shoots you over the edge into a drift of thyme.
~ safe()
~ write_down("hanky")
-> END

=== p387 ===
> Your fingers open by themselves, and the line twangs a handkerchief away over the forest. You drop, the sky and the river change places, and she fields you in a wet flannel without noticing. You are wrung out with it, twice, and left over a bush on the far side, as limp as a lettuce.
~ suffer("weakened")
~ write_down("hanky")
-> END

=== p388 ===
> You run, and the slope takes hold, and soon your legs are only keeping you company. Shirts boom past and swifts scatter under your feet. Then she unhooks the end behind you, and the slack comes rippling down the line like a wave up a beach.
-> by_rank("best", -> p391, -> p392, -> p393)

=== p389 ===
> You wait for the slow part, and go. The line lies still as a road, and you are past six shirts while she holds one note. Then she comes to the chorus, and beats time on the line, and a wave as high as a barn comes chasing after you.
-> by_rank("second", -> p391, -> p392, -> p393)

=== p390 ===
> You run, but from here it is all sag and slither and pegs to hurdle, with blue distance jumping about on either hand. Your feet set the line thrumming. She takes you for a starling and gives it a flick, and a wave as high as a barn comes chasing after you.
-> by_rank("poor", -> p391, -> p392, -> p393)

=== p391 ===
> You reach the last peg just as the wave reaches you, and it throws you like a pancake. For one whole breath you can see the sea. You come down a hillside in strides of twenty feet, whooping, and behind you she laughs until she has to sit down on a mountain.
~ earn("energetic")
~ write_down("tickled")
-> END

=== p392 ===
> The line drops from under you, and you take the last three steps on a handkerchief, which you kick loose. It sails off over the forest. You hit the turf, and hold on to it with both hands.
~ safe()
~ write_down("hanky")
-> END

=== p393 ===
> The wave gets there first, and flips a handkerchief away over the forest. You go up, and then down the inside of a wet woollen stocking, all the way to the toe, which swings against the far cliff like a clapper. You climb out through a hole, trudging under twice your weight in water.
~ suffer("sluggish")
~ write_down("hanky")
-> END

=== p394 ===
> You point a toe and step out on the sky. The singing stops, and pegs rain past you as her mouth falls open. You give her a skip and a twirl, a mile above the river, and she is so happy that she flings her hands wide to clap.
-> by_rank("best", -> p397, -> p398, -> p399)

=== p395 ===
> You wait for a big bubble, and glide out across the soap on one leg. It carries your picture up past her nose. She turns round, open-mouthed, in time for a spin that you had not planned, and flings her hands wide to clap.
-> by_rank("second", -> p397, -> p398, -> p399)

=== p396 ===
> You skip out along the line, blowing kisses, but she is not looking for acrobats over here. All that she sees is something fluttering near her clean linen. "Moth!" she says, and a hand rises on either side of you, ready to clap.
-> by_rank("folly", -> p397, -> p398, -> p399)

=== p397 ===
> You leap as the hands come together, and ride the blast up through a cloud, turning three somersaults. You float down under a lace cuff and land on one knee, with a rainbow behind you. "Oh, do it again!" she says, and they hear it in the next county.
~ earn("dashing")
~ write_down("tickled")
-> END

=== p398 ===
> The clap just misses, and the wind of it bowls you along the line, head over heels, to the far bank. You throw up your arms as though that were the act, and she looks closer, and is delighted.
~ safe()
~ write_down("tickled")
-> END

=== p399 ===
> You are still bowing when the hands arrive, with a bang that blows a handkerchief over the horizon. "Oh, it's all grubby," she says, peeling you off, and you get the tub, the soap and the washboard. She pegs you out on the far side, black and blue, with your clothes shrunk and your hair on sideways.
~ suffer("dishevelled")
~ write_down("hanky")
-> END

=== p400 ===
> You wave the rope until she spots it. She has been wanting a bit of cotton all day, for a button, and is so pleased that she threads it there and then. She lifts you over in a thimble, so fast that your stomach comes across on the next trip.
~ safe()
~ write_down("tickled")
-> END

=== epitaph ===
> The giantess found {fallen} at the edge of the gorge, when she came to take the washing in. She gave up her best pillowcase, and one peg stands there in the turf, as tall as a door.
-> END

=== afterword ===
{
- written("coldsnap") and written("hanky"):
    > What with a frost out of season and a handkerchief gone, the giantess gave up on that washday and had a bath instead. The gorge steamed until Christmas.
- written("vigil") and written("tickled"):
    > The giantess had taken to small things since she met you, and she heard about the coat at the orchard gate. She washed it for the bees one Monday, and had it back before they missed her.
- written("clover") and written("hanky"):
    > The giantess went looking for her handkerchief, and found Annis's bees instead. She keeps them now, very gingerly, with a pair of tweezers.
- written("darning"):
    > Winter finished her darning in time for once, and sent the frost to her granddaughter at the gorge to be ironed. It came down that year without a crease.
- written("coldsnap"):
    > Winter's stray cold got into the giantess's wash, and one shirt never thawed. It has been leaned across the gorge, and carts use it.
- written("clover"):
    > Annis's bees swarmed next May, into the toe of the giantess's sock. She has left it on the line for them, and goes about in one.
- written("vigil"):
    > Annis's bees come to the gorge each washday and look in all the clothes. The giantess does not know what they have lost, but she turns out the pockets for them.
}
-> END
