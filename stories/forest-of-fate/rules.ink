// The seam between the Story Book and the rules. Every file includes this one; none needs to change it.
//
// A line that starts with ">" is read aloud and projected. Every other line is the Narrator's alone.
// A knot named p and a number, such as p825, is a paragraph of the book.

// ---- What the rules tell the story

CONST north = "north"
CONST east = "east"
CONST south = "south"
CONST west = "west"

VAR side = north        // where the party arrives from; in Inky, change it to try another
VAR quest = ""          // the quest's id
VAR fallen = ""         // in an ending or an epitaph: "the Thief and the Bard", or "" if nobody fell
VAR survivors = ""      // in an ending: "the Ranger"

// ---- An encounter offers four choices tagged "# skill: care" and one tagged "# item: rope". Their labels are public.
//      Each skill leads to an opening paragraph, which ends here. The need is a rank, or one named in house.yaml.

=== by_rank(_need, -> _beaten, -> _met, -> _missed) ===
+ [The rank beats the need # need: {_need}]
    -> _beaten
+ [The rank meets it]
    -> _met
+ [The rank misses it]
    -> _missed

// ---- The last paragraph calls one of these, on a line of its own after "~". The rules work it out, and word it.

EXTERNAL safe()
EXTERNAL earn(_status)      // a good status, such as "mighty"
EXTERNAL find(_item)        // "" for any item that the party lacks
EXTERNAL suffer(_status)    // life lost, by how far the need was missed; and this bad status, if it was missed by far

// ---- Threads. A last paragraph has the party write a word down, and any later card may ask about it.

EXTERNAL write_down(_word)
EXTERNAL written(_word)
EXTERNAL one_easier(_skill)     // in a scene: that skill needs one rank less here
EXTERNAL one_harder(_skill)

// ---- What Inky uses instead

=== function write_down(_word) ===
~ return

=== function written(_word) ===
~ return false

=== function one_easier(_skill) ===
~ return

=== function one_harder(_skill) ===
~ return

=== function safe() ===
~ return

=== function earn(_status) ===
~ return

=== function find(_item) ===
~ return

=== function suffer(_status) ===
~ return
