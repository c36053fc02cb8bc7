INCLUDE rules.ink
-> p739

=== p739 ===
> The path crosses a lawn, with a sundial and daisies. A mole in a walnut helmet surfaces to read you the communiqué. Four inches down, the Loam and the Clay are in the ninth spring of total war. The whole front is mined. Neither empire can answer for the safety of neutrals.
Read every line as a bulletin from the front: level, clipped and grave. The dead are real to them. Nobody here knows that they are small.
{ side:
- north:
    > Northern sector. The listening posts are fully manned. Last night an apple fell by the far wall, and both armies sprang every mine within ten yards of it. Windfalls lie thick about your feet.
    Guile suits: they are blind and aim at thuds. Thrown apples will make them a phantom army.
- east:
    > Eastern sector. Fir cones lie handy. Several have dropped on the lawn, and drawn no fire. Sixty molehills, some topped with pebbles. A blackbird feeds beside one pebble, hops on to a pair, and is posted missing.
    Wits suits: the pebbles are the sappers' code, and the blackbird has given you the key. Guile is the lure, but nobody here answers a thud.
- south:
    > Southern sector. A full plan of the mines has been captured, in ninety sheets. Stretcher parties of both sides are out on the turf, unmolested, glancing at a dandelion clock. Five seeds remain. Wind freshening.
    Speed suits: there is a truce until the last seed goes. Wits is the lure, but there is no time for ninety sheets.
- west:
    > Western sector. Both armies withdrew at dawn, and the turf lies open to the gravel. They left everything on a hair, and kept no pattern. Relics of the last war include a trench, a monument and an iron roller.
    Force suits: the tunnels are empty, and the roller, once freed, will spring every mine ahead of you. Speed is the lure, but these mines need nobody to fire them.
}
+ [Flatten a road # skill: force]
    { side == west: -> p740 }
    { side == east: -> p741 | -> p742 }
+ [Stage a diversion # skill: guile]
    { side == north: -> p746 }
    { side == south: -> p747 | -> p748 }
+ [Make a dash for it # skill: speed]
    { side == south: -> p752 }
    { side == north: -> p753 | -> p754 }
+ [Study the lie of the front # skill: wits]
    { side == east: -> p758 }
    { side == west: -> p759 | -> p760 }
+ [Brief both high commands # item: map]
    -> p764

=== p740 ===
> You put your back to the roller and it tears free. Mines go up ahead of it in line, at no cost in lives. At the sundial it drops into an old crater, and both empires send engineers to sink it. Half a ton of iron begins to lean your way.
-> by_rank("best", -> p743, -> p744, -> p745)

=== p741 ===
> TO WRITE.
-> by_rank("second", -> p743, -> p744, -> p745)

=== p742 ===
> You drag a stone bench on to the lawn and drive it ahead of you. The act is condemned by both empires, who open their first joint operation. At the sundial the ground is cut from under it. The whole weight rears up, and begins to lean your way.
-> by_rank("folly", -> p743, -> p744, -> p745)

=== p743 ===
> You get beneath it, straighten your knees, and carry it to the far gravel. Both general staffs feel each step through the ceiling. By evening you have been recognised as a third great power.
~ earn("mighty")
-> END

=== p744 ===
> You hold it for six seconds and throw it clear to the left. The remaining yards are covered on foot, without opposition. Both sides announce that you have been repulsed.
~ safe()
-> END

=== p745 ===
> The position cannot be held. You lie under it until dusk, when a burial party digs you out and finds that it is not needed. You are evacuated to the far border, and classed as fit for light duties only.
~ suffer("weakened")
-> END

=== p746 ===
> You bowl apples down the left flank, in step. The Clay reports a division on the march and commits its reserves. You are two thirds across, on the right, when one old listener asks for silence. He is directly under your heel.
-> by_rank("best", -> p749, -> p750, -> p751)

=== p747 ===
> TO WRITE.
-> by_rank("second", -> p749, -> p750, -> p751)

=== p748 ===
> You drum on the turf with a stick, and tiptoe off the other way. Headquarters has met this ruse before, in blackbirds, and only half the garrison is drawn. Two thirds across, one old listener asks for silence. He is directly under your heel.
-> by_rank("poor", -> p749, -> p750, -> p751)

=== p749 ===
> You patter your fingers on the grass, lightly at first, then all over. He reports heavy rain. Operations are suspended along the whole front, and the official history will state that you were never there.
~ earn("sly")
-> END

=== p750 ===
> You stand on one leg until he enters you as a shrub. The shrub is later reported to have withdrawn. He is relieved of his post, protesting.
~ safe()
-> END

=== p751 ===
> Your stomach rumbles. He gives the bearing and the depth, and the Fourth Lancers come up through the sole of your boot. You limp off the field with your position being called from every hole.
~ suffer("exposed")
-> END

=== p752 ===
> You go over the top with four seeds left. Stretcher parties flatten themselves as you pass. The last seed lifts when you are ten yards from the gravel, hostilities resume on the instant, and the lawn starts falling in behind you.
-> by_rank("best", -> p755, -> p756, -> p757)

=== p753 ===
> TO WRITE.
-> by_rank("second", -> p755, -> p756, -> p757)

=== p754 ===
> You go over the top against prepared positions. The first stride is heard at both headquarters, and the second finds a trench. You are up again, ten yards from the gravel, when the order is given and the lawn starts falling in behind you.
-> by_rank("folly", -> p755, -> p756, -> p757)

=== p755 ===
> Each mine is sprung exactly where you were. You overtake the runner carrying word of your advance, pick him up, and set him down at his destination. It is the only dispatch of the war to arrive early.
~ earn("energetic")
-> END

=== p756 ===
> You reach the gravel at full length, as the last yard of turf goes down. Losses are given as one bootlace. The line is unchanged.
~ safe()
-> END

=== p757 ===
> The collapse overtakes you at the border. You go in to the armpits, with one knee turned the wrong way, and fighting continues in your clothing until nightfall. You leave the theatre carrying two stone of wet clay.
~ suffer("sluggish")
-> END

=== p758 ===
> Two pebbles, a live mine. One, a dummy. None, a hospital. You advance by the dummies as far as the sundial, where the pebbles stop and you are detained by Intelligence. The colonel wishes to know where the enemy will strike next.
-> by_rank("best", -> p761, -> p762, -> p763)

=== p759 ===
> TO WRITE.
-> by_rank("second", -> p761, -> p762, -> p763)

=== p760 ===
> The ground here gives little away. You reason from the drainage, and blunder on to the roof of a command post, where you are detained by Intelligence. The colonel takes you for a spy. He wishes to know where the enemy will strike next.
-> by_rank("poor", -> p761, -> p762, -> p763)

=== p761 ===
> You show him, from the wilting of the daisies, that the enemy is already beneath his depot. It is cleared with minutes to spare. You leave under escort with the nation's thanks, and all the captured hazelnuts you can carry.
~ find("rations")
-> END

=== p762 ===
> You advise him that the attack will come from below. This agrees with his own information. You are issued a safe conduct, and walked out along a drain.
~ safe()
-> END

=== p763 ===
> You name the rose bed. He has you stand somewhere safe while he sends his army there, and the attack comes where you are standing. You are recovered beyond the hedge, bleeding from one ear and asking who won.
~ suffer("confused")
-> END

=== p764 ===
> The two emperors walk across your map, from edge to edge, and ask to be shown the lawn. You explain that it is too small to appear. The armistice is signed within the hour, on the back, and they keep it for the archives.
~ safe()
-> END
