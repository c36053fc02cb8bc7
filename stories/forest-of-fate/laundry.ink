INCLUDE rules.ink
-> p375

=== p375 ===
> The ground stops, and there are clouds below your toes. One washing line runs out across the gorge, hung with shirts the size of barley fields, all cracking in the wind. High above, a giantess is pegging out and singing through a mouthful of pegs.
She is cheerful, busy and a quarter of a mile tall, and would never hurt anyone on purpose. Keep it bright and quick, and keep mentioning the drop.
{ side:
- north:
    > The line drops steeply from here, dry and taut, and every sensible bone in you wants to sit astride it and take all afternoon. A drop of water hits the cliff, as big as a pond. "Oh, bother," she says, and looks about for her basket.
    Speed suits: it is a good downhill run. The steepness is a lure for care, but rain is starting and she is about to take the line in.
- east:
    > There is no wind on this side, her back is turned, and the line lies straight ahead, shining like a racecourse after rain. A bubble as big as a cow swells from it and floats off. One thin strand, winding round the rest, does not shine.
    Care suits: there is no hurry, and one dry strand to keep to. The straight line is a lure for speed, but the bubble shows that the shine is soap.
- south:
    > A stout pulley hangs at the brink, with a thrush nesting in the rust. You have come out level with her eye. Her song is about a fair that she went to once, and the little spangled people, and how she clapped until the tent blew down.
    Style suits: she would love a show, and will help a performer across. The pulley is a lure for force, but it has rusted solid.
- west:
    > On this side the line goes round a wheel, freshly greased, and back in a loop. An empty peg bag hangs at the brink, roomy as a boat. Next to it, dragging the whole line down, is one wet sock.
    Force suits: sit in the bag and haul, and the loop carries you over, sock and all.
}
+ [Inch along the line # skill: care]
    { side == east: -> p376 }
    { side == north: -> p377 | -> p378 }
+ [Haul yourself across # skill: force]
    { side == west: -> p382 }
    { side == south: -> p383 | -> p384 }
+ [Run for the far post # skill: speed]
    { side == north: -> p388 }
    { side == west: -> p389 | -> p390 }
+ [Dance on the high wire # skill: style]
    { side == south: -> p394 }
    { side == east: -> p395 | -> p396 }
+ [Make her a present # item: rope]
    -> p400

=== p376 ===
> You follow the dry strand, over the line and under it, with the gorge going round you like a wheel. Far below, an eagle is a speck. Near the end a peg as tall as a door bars the way, and as you edge round it, it starts to creak off the line.
-> by_rank("best", -> p379, -> p380, -> p381)

=== p377 ===
> TO WRITE.
-> by_rank("second", -> p379, -> p380, -> p381)

=== p378 ===
> You set off astride the line, an inch at a time, which gives the wind and the giantess ample opportunity to shake it. A drip goes by, and you watch it fall until your eyes water. You have both arms round the last peg when it starts to creak off the line.
-> by_rank("poor", -> p379, -> p380, -> p381)

=== p379 ===
> You feel how the peg is going, wait for the gust to pass, and step from it to the line as it drops. It turns over and over, small as a match, small as a midge. You are across and have retied both boots before you hear it land.
~ earn("focused")
-> END

=== p380 ===
> The peg goes, and you drop neatly into a shirt pocket. It is warm and smells of lavender. On the next big gust the shirt flaps over the far cliff, and you get out with the fluff.
~ safe()
-> END

=== p381 ===
> You grab at the nearest thing, which is a bubble. You fall past three kinds of weather, hit a trailing apron, and are flicked up into the gorse on the far side. You lie there bleeding and laughing. Having fallen off the sky, what is there left to fall off?
~ suffer("reckless")
-> END

=== p382 ===
> You climb into the peg bag and heave, and the wheel turns, and the cliff slides out from under you. The sock comes along too, streaming like a waterfall. You have ten yards to go, all uphill, when the wind fills a nightgown and starts dragging you back.
-> by_rank("best", -> p385, -> p386, -> p387)

=== p383 ===
> TO WRITE.
-> by_rank("second", -> p385, -> p386, -> p387)

=== p384 ===
> You swing out hand over hand, with nothing to sit in and a mile of fresh air round your ankles. The line is too fat to grip properly. Your arms are nearly done, with ten yards to go, when the wind fills a nightgown and the whole wash drags you backwards.
-> by_rank("folly", -> p385, -> p386, -> p387)

=== p385 ===
> You haul the line, the nightgown and the west wind ten yards in the direction you want. "Ooh, that's a help," says the sky. She bites a loose thread off her cuff for you, and it takes both arms to coil it.
~ find("rope")
-> END

=== p386 ===
> You cannot gain an inch, but you do not give one. At last the wind stops for breath, the nightgown sags, and the slack shoots you over the edge into a drift of thyme.
~ safe()
-> END

=== p387 ===
> Your fingers open by themselves. You drop, the sky and the river change places, and she fields you in a wet flannel without noticing. You are wrung out with it, twice, and left over a bush on the far side, as limp as a lettuce.
~ suffer("weakened")
-> END

=== p388 ===
> You run, and the slope takes hold, and soon your legs are only keeping you company. Shirts boom past and swifts scatter under your feet. Then she unhooks the end behind you, and the slack comes rippling down the line like a wave up a beach.
-> by_rank("best", -> p391, -> p392, -> p393)

=== p389 ===
> TO WRITE.
-> by_rank("second", -> p391, -> p392, -> p393)

=== p390 ===
> You run, but from here it is all sag and soap and pegs to hurdle, with blue distance jumping about on either hand. Your feet set the line thrumming. She takes you for a starling and gives it a flick, and a wave as high as a barn comes chasing after you.
-> by_rank("poor", -> p391, -> p392, -> p393)

=== p391 ===
> You reach the last peg just as the wave reaches you, and it throws you like a pancake. For one whole breath you can see the sea. You come down a hillside in strides of twenty feet, whooping, with the wind unable to keep up.
~ earn("energetic")
-> END

=== p392 ===
> The line drops from under you, and you take the last three steps on a pillowcase that happens to be blowing the same way. You hit the turf, and hold on to it with both hands.
~ safe()
-> END

=== p393 ===
> The wave gets there first. You go up, and then down the inside of a wet woollen stocking, all the way to the toe, which swings against the far cliff like a clapper. You climb out through a hole, trudging under twice your weight in water.
~ suffer("sluggish")
-> END

=== p394 ===
> You point a toe and step out on the sky. The singing stops, and pegs rain past you as her mouth falls open. You give her a skip and a twirl, a mile above the river, and she is so happy that she flings her hands wide to clap.
-> by_rank("best", -> p397, -> p398, -> p399)

=== p395 ===
> TO WRITE.
-> by_rank("second", -> p397, -> p398, -> p399)

=== p396 ===
> You skip out along the line, blowing kisses, but she is not looking for acrobats over here. All that she sees is something fluttering near her clean linen. "Moth!" she says, and a hand rises on either side of you, ready to clap.
-> by_rank("folly", -> p397, -> p398, -> p399)

=== p397 ===
> You leap as the hands come together, and ride the blast up through a cloud, turning three somersaults. You float down under a lace cuff and land on one knee, with a rainbow behind you. "Oh, do it again!" she says, and they hear it in the next county.
~ earn("dashing")
-> END

=== p398 ===
> The clap just misses, and the wind of it bowls you along the line, head over heels, to the far bank. You throw up your arms as though that were the act.
~ safe()
-> END

=== p399 ===
> You are still bowing when the hands arrive. "Oh, it's all grubby," she says, peeling you off, and you get the tub, the soap and the washboard. She pegs you out on the far side, black and blue, with your clothes shrunk and your hair on sideways.
~ suffer("dishevelled")
-> END

=== p400 ===
> You wave the rope until she spots it. She has been wanting a bit of cotton all day, for a button, and is so pleased that she threads it there and then. She lifts you over in a thimble, so fast that your stomach comes across on the next trip.
~ safe()
-> END
