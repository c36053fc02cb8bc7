// The seam between a site's story and the rules. Every site includes this file; none needs to change it.
//
// A line that starts with ">" is read aloud and projected. Every other line is the Narrator's alone.
// A line that starts with ">>" is another telling of the one before. The table hears one, and Inky shows them all.

// ---- What the rules tell the story

CONST success = "success"
CONST failure = "failure"
CONST mishap = "mishap"

VAR outcome = success   // of the last action: a choice tagged "# action:", a test, or a spell
VAR arrival = 1         // the arrival value, 1 to 10
VAR aura = "white"      // its aura: "white", "red" or "black"
VAR telling = 1         // which arrival text to use, 1 to 3; none comes again until all have been heard
VAR returns = 0         // how many times this hero has been here before
VAR came_by = "card"    // or "start", "drift", "sent", "return", "death", "faint", "dawn"
VAR target = ""         // in on_attack and on_cast: the creature aimed at
VAR spell = ""          // in on_cast: "damage", "heal" or "other"

// ---- What the story tells the rules

VAR can_leave = true    // whether the hero may play a card to move on

// ---- Names. Each prints whatever the Narrator has renamed the thing to, capitalised at the start of a sentence.

EXTERNAL hero()                 // in a party, whoever acted
EXTERNAL past(_what)            // "place", "friend", "rival", "keepsake", "foes" or "crime", just as it was typed
EXTERNAL the(_creature)         // the parrot
EXTERNAL an(_creature)          // a parrot
EXTERNAL he(_creature)          // he, she or it
EXTERNAL him(_creature)
EXTERNAL his(_creature)
EXTERNAL place(_site)           // the road

// ---- Questions

EXTERNAL ability(_name)
EXTERNAL code(_name)            // the training code of "Reason" or "Spirit"
EXTERNAL wounded()
EXTERNAL weary()                // wounded, or short of spell points
EXTERNAL deaths()
EXTERNAL has_foes()             // whether past("foes") names anyone
EXTERNAL losses_fade()          // set-up has said that no lost point, and no death, outlasts the game
EXTERNAL party_size()           // how many heroes are in this scene
EXTERNAL has(_item)             // how many the whole party has, counting whatever passes for it
EXTERNAL has_bonus(_id)
EXTERNAL recall(_memory)        // how many times it has been remembered
EXTERNAL here(_creature)        // it belongs to this visit and has not gone, though it may be hidden or down
EXTERNAL standing(_creature)
EXTERNAL fighting()
EXTERNAL shaped(_shape)         // whether the site, or one of its creatures, has this shape
EXTERNAL found_trace(_trace)    // whether another hero left it here for this one to find
EXTERNAL deeds_done()
EXTERNAL deeds_for(_virtue)     // how many more of the hero's deeds show it than lack it
EXTERNAL setting(_name)         // a number from the chosen length; 0 if it gives none
EXTERNAL eased(_difficulty, _degrees)

// ---- Instant effects. Call each on a line of its own, after "~"; breaks may also be a block's condition.

EXTERNAL give(_item)
EXTERNAL give_some(_item, _count)
EXTERNAL give_brittle(_item)    // it looks fine, then breaks on use and fails that action
EXTERNAL take(_item)
EXTERNAL take_some(_item, _count)
EXTERNAL breaks(_item)          // puts it to use: true, and it is gone, if it was brittle
EXTERNAL bonus(_id)
EXTERNAL end_bonus(_id)
EXTERNAL heal(_cards)
EXTERNAL rest()
EXTERNAL lose(_ability, _points)
EXTERNAL remember(_memory, _span)   // for the "journey" or the "night"
EXTERNAL forget(_memory)
EXTERNAL appear(_creature)          // puts it on the TV, and lets the hero attack it
EXTERNAL appear_as(_creature, _look)
EXTERNAL vanish(_creature)
EXTERNAL scenery(_name)             // another of the site's backdrops; "" for its own
EXTERNAL range(_range)
EXTERNAL calm()                     // calls off the fight, without going to after_fight
EXTERNAL leave_trace(_trace)
EXTERNAL mark_deed(_deed)
EXTERNAL name_deeds(_count)         // reads out the hero's weightiest deeds
EXTERNAL call_witnesses()           // lets the other players give evidence
EXTERNAL recall_night(_count)       // in an epilogue: reads of things that the hero did or saw
EXTERNAL cue(_part)                 // hands a cue card to a waiting player
EXTERNAL cliffhanger()              // has the console offer the cut to another hero

// ---- Whatever needs a card, or ends the scene. At the table the rules answer these choices; in Inky, you do.

// -> test("average Endurance (Strength)") ->
=== test(_action) ===
-> test_to(_action, "") ->
->->

// The same, and the console says what it is for: -> test_to("average Perception", "Notice the traveller") ->
=== test_to(_action, _deed) ===
+ [Success: {_action} # rules: test, {_action}, {_deed}]
    ~ outcome = success
+ [Failure]
    ~ outcome = failure
+ [Mishap]
    ~ outcome = mishap
- ->->

// -> wound(3) ->
=== wound(_damage) ===
+ [Pay for {_damage} damage # rules: wound, {_damage}]
- ->->

// Runs a tunnel for each hero in the scene, starting with whoever acted: -> each_hero(-> cross_the_ledge) ->
=== each_hero(-> _tunnel) ===
~ temp _first = hero()
- (_again) -> _tunnel ->
+ [The next hero # rules: next, {_first}] -> _again
+ [That is everyone]
- ->->

// -> wound_all(3) ->
=== wound_all(_damage) ===
~ temp _first = hero()
- (_again) -> wound(_damage) ->
+ [The next hero # rules: next, {_first}] -> _again
+ [That is everyone]
- ->->

// Everyone plays a card. The outcome is success if at least half succeed, and otherwise failure.
=== test_all(_action) ===
~ temp _first = hero()
~ temp _ahead = 0
- (_again) -> test(_action) ->
{ outcome == success:
    ~ _ahead++
- else:
    ~ _ahead--
}
+ [The next hero # rules: next, {_first}] -> _again
+ [That is everyone]
-
~ outcome = failure
{ _ahead >= 0:
    ~ outcome = success
}
->->

// One attack, with no fight: -> strike("minstrel", "spell") ->
// "blow", "shot", "spell", "breath", "awe", "fear", "drain", "paralysis" or "swallow"
=== strike(_creature, _how) ===
+ [Face its {_how} # rules: strike, {_creature}, {_how}]
- ->->

// A fight never comes back. It ends in the site's after_fight(who, how), where how is "won" (it has dropped),
// "killed" (the hero has since finished it), "fled", "feared" or "calmed" (the Narrator ended it).
=== fight(_creature) ===
+ [Win the fight # rules: fight, {_creature}] -> after_fight(_creature, "won")
+ [Escape] -> after_fight(_creature, "fled")

// A fight that may begin with the hero surprised: "usual", "sneaking" (harder to notice) or "certain".
=== ambush(_creature, _how) ===
+ [Win the fight # rules: ambush, {_creature}, {_how}] -> after_fight(_creature, "won")
+ [Escape] -> after_fight(_creature, "fled")

=== leave ===
-> leave_by(0)

// The card's value is changed by _shift, within 1 to 10.
=== leave_by(_shift) ===
+ [Play a card to move on # rules: leave, {_shift}] -> END

// The Narrator's secret card moves the hero on.
=== drift ===
+ [Draw a secret card # rules: drift] -> END

// To a site by name, which needs no row in the chart: -> go_to("crypt")
=== go_to(_site) ===
-> go(_site, 1)

// The same, with the arrival value that picks who is there.
=== go(_site, _value) ===
+ [Go to {_site} # rules: go, {_site}, {_value}] -> END

// Back to the waking place, unharmed.
=== wake ===
+ [Go back to the start # rules: wake] -> END

// In a party, the rest go on from the hub.
=== die ===
+ [Die # rules: die] -> END

// For the whole party. It need not be listed in adventure.yaml: -> ending("Rich at last")
=== ending(_id) ===
+ [End: {_id} # rules: ending, {_id}] -> END

// ---- What the functions above do in Inky, where there are no rules.

=== function hero() ===
~ return "the hero"
=== function past(_what) ===
~ return "your old " + _what
=== function the(_creature) ===
~ return "the " + _creature
=== function an(_creature) ===
~ return "a " + _creature
=== function he(_creature) ===
~ return "he"
=== function him(_creature) ===
~ return "him"
=== function his(_creature) ===
~ return "his"
=== function place(_site) ===
~ return "the " + _site
=== function ability(_name) ===
~ return 5
=== function code(_name) ===
~ return "C"
=== function wounded() ===
~ return true
=== function weary() ===
~ return true
=== function has_foes() ===
~ return true
=== function deaths() ===
~ return 0
=== function losses_fade() ===
~ return false
=== function party_size() ===
~ return 3
=== function has(_item) ===
~ return 0
=== function has_bonus(_id) ===
~ return false
=== function recall(_memory) ===
~ return 0
=== function here(_creature) ===
~ return true
=== function standing(_creature) ===
~ return true
=== function fighting() ===
~ return false
=== function setting(_name) ===
~ return 0
=== function eased(_difficulty, _degrees) ===
~ return _difficulty
=== function give(_item) ===
~ return
=== function give_some(_item, _count) ===
~ return
=== function give_brittle(_item) ===
~ return
=== function take(_item) ===
~ return
=== function take_some(_item, _count) ===
~ return
=== function breaks(_item) ===
~ return false
=== function bonus(_id) ===
~ return
=== function end_bonus(_id) ===
~ return
=== function heal(_cards) ===
~ return
=== function rest() ===
~ return
=== function lose(_ability, _points) ===
~ return
=== function remember(_memory, _span) ===
~ return
=== function forget(_memory) ===
~ return
=== function appear(_creature) ===
~ return
=== function appear_as(_creature, _look) ===
~ return
=== function vanish(_creature) ===
~ return
=== function scenery(_name) ===
~ return
=== function range(_range) ===
~ return
=== function calm() ===
~ return
=== function shaped(_shape) ===
~ return false
=== function found_trace(_trace) ===
~ return false
=== function deeds_done() ===
~ return 0
=== function deeds_for(_virtue) ===
~ return 0
=== function leave_trace(_trace) ===
~ return
=== function mark_deed(_deed) ===
~ return
=== function name_deeds(_count) ===
~ return
=== function call_witnesses() ===
~ return
=== function recall_night(_count) ===
~ return
=== function cue(_part) ===
~ return
=== function cliffhanger() ===
~ return
