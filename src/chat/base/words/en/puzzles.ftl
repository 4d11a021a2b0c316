# Puzzles.

command-puzzle = Solve a puzzle in private: a win in Hive, or the most points in Night Watch
    .name = puzzle
    .which = Today's, which is the default; the next at your level; or one from your own games
    .game = Which game. The daily puzzle is always Hive's
option-which = which
choice-daily = Today's puzzle
choice-next = The next at my level
choice-puzzles = Puzzles
command-admin-puzzles = Post the daily puzzle in this channel, each day at 00:00 UTC
    .name = puzzles
    .show = False stops it
admin-set-puzzles = { $admin } asked for the daily puzzle here. It comes now, and then each day at 00:00 UTC.
admin-set-no-puzzles = { $admin } stopped the daily puzzle here.

button-solve = Solve it
button-solution = Solution
button-again = Play it again
button-next-puzzle = Next puzzle
button-other-puzzle = Another puzzle
button-costs-rating = { $label } (costs rating)
button-daily-puzzle = Today's puzzle
button-puzzle-leaderboard = Leaderboard
puzzle-daily = 🧩 **The puzzle of { $date }**
puzzle-numbered = 🧩 **Puzzle { $number }** · { $game }
puzzle-day-ends = -# The next daily puzzle: { $when }
puzzle-task = **{ $colour }** to move, and win { $moves ->
        [1] with this move
       *[other] in { $moves } moves
    }.
puzzle-task-points = {""}**Score { $points } points in { $moves } placements**, which is the most possible. Nobody else moves, and the row closes up after each.
puzzle-task-more = {""}**Score { $points } more** { $moves ->
        [1] with this placement
       *[other] in { $moves } placements
    }.
puzzle-solvers = { $count ->
        [0] Nobody here has solved it yet.
        [one] One person here has solved it.
       *[other] { $count } people here have solved it.
    } Only you see your tries.
puzzle-known = -# You have finished this one before, so it no longer changes your rating.
puzzle-late = -# Its day is over, so it does not count towards a streak.
puzzle-turn = { $colour }: { $play }
puzzle-right = ✅ That keeps the win. Here is the toughest defence. { $defence }
puzzle-on-course = ✅ You are on course.
    { $play }
puzzle-wrong = ❌ That does not { $moves ->
        [1] win
       *[other] force a win in { $moves }
    }, so I have taken it back: { $play }
puzzle-short = ❌ That gives { $points } in all at most, so I have taken it back.
    { $play }
puzzle-escape = One defence to it is this. { $play }
puzzle-hint-move = 💡 Move your { $piece }.
puzzle-hint-place = 💡 Place your { $piece }.
puzzle-hint-throw = 💡 Throw { $piece }.
puzzle-hint-card = 💡 Take this card: { $card }.
puzzle-solved-at-once = 🏆 Solved, at the first try!
puzzle-solved = ✅ Solved.
puzzle-solved-again = ✅ Solved. You had finished it before, so nothing changes.
puzzle-solved-after-solution = ✅ That is it. It does not count, since you have seen the solution.
puzzle-solution = The solution, against the toughest defence:
puzzle-solution-points = A way to score { $points }:
puzzle-rating = Your { $game } puzzle rating is { $level }.
puzzle-streak = { $streak ->
        [0] A new daily puzzle, solved on its day, begins a streak.
        [one] Your streak of daily puzzles is 1 day.
       *[other] Your streak of daily puzzles is { $streak } days.
    }
recall-comes-back = -# This one comes back { $when }.
recall-none-due = You have practised all your turning points for now. The next comes back { $when }.
recall-none = I have no turning point of yours yet. `/review` a game that you played from its start in this server, and its turning points come back here.
recall-none-in = I have no turning point of yours in { $game } yet. `/review` a game that you played from its start in this server.
recall-title = 🧩 **Practice from your game { $number }**
puzzle-none-left = You have tried every puzzle that I can give you for now.
puzzle-no-seasons = The puzzle leaderboard has no seasons. Leave `season` out.
puzzle-leaderboard = 🧩 **Puzzles solved at the first try**
puzzle-leaderboard-row = `{ $rank }` { $name }: **{ $first }** ({ $all } solved in all)
puzzle-leaderboard-empty = Nobody has solved one here yet.
