INCLUDE rules.ink
-> p910

=== p910 ===
> The path enters a cliff of amber, lit from within by a sunset a thousand years old. Two armies hang there in the instant of meeting. High among the banners a queen is reaching for her son, and there is an arrow one inch from his throat.
She begged that the moment go no further, and the pines wept until it was so. Everyone inside is awake. The boy cannot be saved, and must not die in the telling. Read slowly, and leave silences.
{ side:
- north:
    > On this face the amber is crazed white by frost, and looks as if a cough would bring it down. It holds only riderless horses. One crack runs through to the far daylight, about as wide as your hand. The slab beside it ticks in the wind.
    Force suits: the slab is loose, and there is nobody here to be harmed by moving it. Care is the lure, but no one could creep through a crack a hand wide.
- east:
    > The way is broad here, and all that bars it is a few crossed spears, thin with age. The knuckles on them are still white. Over the centuries the eyes of her guard have all turned to one spot, where a pole lies clear of the amber, wound in old silk.
    Style suits: that is their standard, and they will lift their spears for anyone who bears it worthily. Force is the lure, but living men are holding those spears.
- south:
    > One plain passage runs through on this side, under the volley. The arrows hang across it by golden threads as fine as hair. A leaf drifts in and brushes one, and that arrow finishes its flight.
    Care suits: the way is obvious, and everything in it is hanging by a thread.
- west:
    > A lane lies wide open between the riders, and you could tiptoe down it without brushing a stirrup. There are a dozen such. The amber is warm on this side. A hoof that was level with your eyes when you came is level with your chin.
    Wits suits: the charge is still creeping, slowly enough to be foretold, and one lane will stay open. Care is the lure, but the hoof shows that the rest are closing.
}
+ [Disturb nothing # skill: care]
    { side == south: -> p911 }
    { side == north: -> p912 | -> p913 }
+ [Open a way through # skill: force]
    { side == north: -> p917 }
    { side == south: -> p918 | -> p919 }
+ [Foresee how the battle falls # skill: wits]
    { side == west: -> p923 }
    { side == east: -> p924 | -> p925 }
+ [Go through as a herald # skill: style]
    { side == east: -> p929 }
    { side == west: -> p930 | -> p931 }
+ [Hang it before the arrow # item: net]
    -> p935

=== p911 ===
> You go in among the arrows, stooping and turning, and not a thread trembles. The way narrows as it climbs. It brings you out between the queen and the boy, where the amber is as thin as a leaf, and the warmth of one breath would set the last arrow free.
-> by_rank("best", -> p914, -> p915, -> p916)

=== p912 ===
> TO WRITE.
-> by_rank("second", -> p914, -> p915, -> p916)

=== p913 ===
> You go softly, but softness opens no road on this side, and you are driven up and up through the seams. The last of them leads between the queen and the boy. The amber there is as thin as a leaf, and the warmth of one breath would set the arrow free.
-> by_rank("poor", -> p914, -> p915, -> p916)

=== p914 ===
> You pass beneath her arm with no more stir than a shadow. From there you can see what she cannot: he is not afraid. He has only just caught sight of her, and is beginning to smile. You leave him all the time in the world.
~ earn("focused")
-> END

=== p915 ===
> You pass with your sleeve across your mouth. On the far side you make yourself look back and measure. It is still an inch.
~ safe()
-> END

=== p916 ===
> Your lungs fail you. The arrow stirs, and you do the only thing there is, and put your hand in front of it until the amber sets. Then you pull the hand free. It is half an inch now. You go down the hill in the dark, by the steepest way, at a run.
~ suffer("reckless")
-> END

=== p917 ===
> You set your back in the crack and your feet against the slab, and it yields with a sound like a lake in winter. You are deep in the gap when the hill shifts. The whole hour leans down, horses and banners and sunset, and comes to rest on your shoulders.
-> by_rank("best", -> p920, -> p921, -> p922)

=== p918 ===
> TO WRITE.
-> by_rank("second", -> p920, -> p921, -> p922)

=== p919 ===
> You strike at the living amber, and a split runs up toward the queen. Out of it comes one syllable of a name. You throw yourself into the breach to stop it spreading, and the whole hour, horses and banners and sunset, comes to rest on your shoulders.
-> by_rank("folly", -> p920, -> p921, -> p922)

=== p920 ===
> You stand up under it. For the space of ten heartbeats you bear what she has borne for a thousand years, and far above you her shoulders ease. Then the gold runs in and takes the load again, and you walk out into the night.
~ earn("mighty")
-> END

=== p921 ===
> You hold it on one knee until fresh resin wells into the break. You creep out as it closes. The print of your two hands stays in the amber, and will be there when the forest is gone.
~ safe()
-> END

=== p922 ===
> It bows you to the ground, and you hear your own ribs. What saves you is a soldier's shield, raised long ago over a friend, which takes the weight at the last. You drag yourself out from under it, spent, and never see his face.
~ suffer("weakened")
-> END

=== p923 ===
> You follow each lance to the end of its stroke, and walk where nothing will be. The charge closes behind you as slowly as a flower. At the centre, with the gold rising round your knees, one last gap must be chosen, and it depends on who was going to win.
-> by_rank("best", -> p926, -> p927, -> p928)

=== p924 ===
> TO WRITE.
-> by_rank("second", -> p926, -> p927, -> p928)

=== p925 ===
> You study the lines of battle, but nothing on this side moves enough to show its purpose. You guess, and the seam seals behind you. At the centre, with the gold rising round your knees, one last gap must be chosen, and it depends on who was going to win.
-> by_rank("poor", -> p926, -> p927, -> p928)

=== p926 ===
> Nobody was. Far at the back, very small, a rider is coming with a green bough, and the peace already signed. The ranks would have parted for him, and you walk out down the road that he would have taken. He was late by about a minute.
~ earn("sharp")
-> END

=== p927 ===
> You look at the old soldiers on both sides, and see that they are all leaning the same way. You go where they would have run. It brings you out under the stars, among the pines.
~ safe()
-> END

=== p928 ===
> You choose the side with the braver faces, and a lance goes into your shoulder, and takes all night about it. When you are let out at last it seems to be the same evening, and you keep asking whether there is news of the boy.
~ suffer("confused")
-> END

=== p929 ===
> You lift the standard, and the old silk opens. With a sound like a glacier, the spears begin to rise. You walk the length of the host and halt beneath the queen. Ten thousand men, who have heard nothing for a thousand years, are waiting for you to speak.
-> by_rank("best", -> p932, -> p933, -> p934)

=== p930 ===
> TO WRITE.
-> by_rank("second", -> p932, -> p933, -> p934)

=== p931 ===
> You stride in empty handed, crying, "Way for a herald!" You have no colours, and the amber gives grudgingly, dragging at every step. But the word has carried. Beneath the queen you halt, and ten thousand men are waiting for you to speak.
-> by_rank("folly", -> p932, -> p933, -> p934)

=== p932 ===
> "The day is not lost," you cry. "The prince lives. Hold!" And through the whole golden hill, from rank to rank and on both sides, there goes one deep note, like a struck bell. They are cheering. The light of it is on you still when you come out.
~ earn("dashing")
-> END

=== p933 ===
> No words are large enough, so you kneel to her, and then to the enemy. It is accepted. A way stands open, and you go down it with your head bare.
~ safe()
-> END

=== p934 ===
> You tell them that it is long over, and they may rest. It is the one thing that she cannot allow. The amber comes down scalding, and sweeps you out on the far side with your hair and clothes matted in her tears.
~ suffer("dishevelled")
-> END

=== p935 ===
> You climb to the boy and press the net, fold upon fold, into that one inch. The amber takes it in. It may not be enough, and she will never dare to find out. But she has had nothing to hope for until now, and the whole hill opens to let you by.
~ safe()
-> END
