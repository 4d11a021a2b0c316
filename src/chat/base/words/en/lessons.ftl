# Lessons. Each has its task, its name, and what is said once it is done.

command-learn = Learn a game by playing it, in about five minutes
    .name = learn
    .game = Which game
button-learn = Learn { $game }
button-skip = Skip
button-next-lesson = Next: { $name }
button-play-easy = Play the computer
lessons-which = Which game would you like to learn? It takes about five minutes of tapping, and only you see it.
lesson-heading = 🎓 **Lesson { $number } of { $count }: { $name }**
lesson-right = ✅ { $moral }
lesson-missed = ❌ { $why }
lessons-done-hive = That is the end of the lessons. Ready for a game? It has no expansions, and **Hint** is there if you want it. `/puzzle` has wins to find.
lessons-done-nightwatch = That is the end of the lessons. Ready for a game? **Hint** is there if you want it.

## Why a try is not the answer

miss-placed = That places a new piece, as every button with + does. This time, move one that is in the hive.
miss-other-bug = That is a legal move, but this lesson asks for the { $bug }.
miss-not-beside-queen = It can go there, but that cell does not touch Black's queen.
miss-not-on-queen = It can go there, but that is not on top of Black's queen. **On top**, in the picture, has her number.
miss-queen-not-thrown = That leaves Black's queen where she is. Choose the button that throws her.
miss-not-pinned = After that, Black's ant could still be lifted without splitting the hive.
miss-cannot-reach = That leaves the cell empty. { $why }
miss-other-cell = That is the right piece, but another cell.
miss-other-area = This lesson asks for { $area }, and that leaves it unfinished.
miss-too-few-traits = That completes { $area }, but { $wanted ->
        [1] no trait matches
       *[other] fewer than { $wanted } traits match
    }:
    { $traits }
miss-trait = - { $name } { $cards }: { $values ->
        [1] all the same
        [4] all different
       *[other] no match
    }

## The courses

lesson-place = You are White. There is no board: the pieces make one, the hive. On a turn you place a new piece or move one. A new piece may touch only your own colour, and nothing moves until your queen is in.
    {""}**Place your queen:** tap her, and then a numbered cell.
    .name = Placing
    .done = Your queen is in, so your pieces can move. She must be placed by your fourth turn. Whoever has their queen surrounded on all six sides loses.
lesson-queen = The queen slides one cell, and keeps touching the hive.
    {""}**Move your queen next to Black's queen.**
    .name = The queen
    .done = She is slow, so in a real game give her room early. Pieces of either colour count towards surrounding a queen.
lesson-ant = An ant slides any distance around the outside of the hive.
    {""}**Move your ant next to Black's queen.**
    .name = The ant
    .done = It reaches almost anywhere, which makes it the strongest piece.
lesson-spider = A spider slides exactly three cells around the hive, without turning back.
    {""}**Move your spider next to Black's queen.**
    .name = The spider
    .done = It usually has just two places to go: three cells one way round, or three the other.
lesson-grasshopper = A grasshopper jumps in a straight line over pieces, to the first empty cell.
    {""}**Jump your grasshopper next to Black's queen.**
    .name = The grasshopper
    .done = It never slides, so it needs at least one piece to jump over.
lesson-beetle = A beetle steps one cell, and can climb onto the hive.
    {""}**Climb onto Black's queen with your beetle.**
    .name = The beetle
    .done = A covered piece cannot move, and the stack takes the beetle's colour.
lesson-one-hive = A piece cannot be lifted if that would split the hive. So if your piece touches only one other, that one cannot move: it is pinned.
    {""}**Pin Black's ant:** move a piece to a cell where it touches that ant and nothing else.
    .name = One hive
    .done = Lifting that ant would now cut your piece off, so it cannot move. When a piece of yours has no button, **Why not the others?** says why.
lesson-no-squeezing = A piece that slides cannot squeeze through a gap narrower than itself. Beside Black's queen is a hole, with pieces on five sides.
    {""}**Get a piece into that hole.** Try your ant first, and see that it cannot.
    .name = No squeezing
    .done = Ants, spiders and queens slide, so they cannot get in. Holes are for the pieces that jump or climb.
lesson-ladybug = Three more bugs are expansions, which a game may leave out. The ladybug takes two steps on top of the hive, and then one down.
    {""}**Move your ladybug next to Black's queen.**
    .name = The ladybug
    .done = It never stays on top, but it can drop into holes.
lesson-mosquito = The mosquito moves like any piece that it touches, of either colour.
    {""}**Move your mosquito next to Black's queen.**
    .name = The mosquito
    .done = Next turn it will move like its new neighbours.
lesson-pillbug = The pillbug slides one cell. Or it stays, and throws a neighbour of either colour to an empty cell beside itself.
    {""}**Throw Black's queen with your pillbug.**
    .name = The pillbug
    .done = A thrown piece rests for a turn. Beside your own queen, a pillbug can throw her out of danger.
lesson-win = Black's queen has one empty side left.
    {""}**Fill it, and win.**
    .name = Winning
    .done = Black's queen is surrounded, and you have won.
lesson-arrange = You fill a 4×4 watch with cards. Each card has three traits: a race (the animal), a weapon, and a faith (the colour, and its emblem).
    {""}**Arrange your first four in the middle,** in any order.
    .name = Your watch
    .done = From now on, each turn you take one of four cards on offer, and put it on any empty cell.
lesson-same = A full row scores if one trait is **all the same** along it. Row 2 has three cats.
    {""}**Complete row 2 so that it scores.**
    .name = All the same
    .done = Four cats: the race matches, so you take the top score card of the race pile. Each pile runs from 15 down, so early scores are worth more.
lesson-different = A trait also matches if it is **all different**, and columns score as rows do. Column b has a bow, a sword and a spear.
    {""}**Complete column b so that it scores.**
    .name = All different
    .done = Four different weapons match. Two or three alike never do.
lesson-block = Twelve areas can score: the four rows, the four columns, and the four corner blocks of 2×2.
    {""}**Complete the top left block so that it scores.**
    .name = The twelve areas
    .done = Four green trees: the faith matches. Every cell is in a row, a column and a block, so one card can score three times.
lesson-medal = If **two** traits match in one area, you take a card from either pile, and a medal too.
    {""}**Complete row 3 with two matching traits.**
    .name = A medal
    .done = The races are all the same, and the weapons all different. A medal is worth 5 points.
lesson-two-medals = If all **three** traits match, you get two medals.
    {""}**Complete column c with three matching traits.**
    .name = Two medals
    .done = That is the most that one area can give. There are only 20 medals. When every watch is full, the highest total wins.
