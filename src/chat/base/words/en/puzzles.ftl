# Puzzles.

command-puzzle = Solve a Hive puzzle in private: a win in one to three moves
    .name = puzzle
    .which = Today's, which is the default, or the next at your level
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
button-daily-puzzle = Today's puzzle
button-puzzle-leaderboard = Leaderboard
puzzle-daily = 🧩 **The puzzle of { $date }**
puzzle-numbered = 🧩 **Puzzle { $number }**
puzzle-task = **{ $colour }** to move, and win { $moves ->
        [1] with this move
       *[other] in { $moves } moves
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
puzzle-wrong = ❌ That does not { $moves ->
        [1] win
       *[other] force a win in { $moves }
    }, so I have taken it back: { $play }
puzzle-escape = One defence to it is this. { $play }
puzzle-hint-move = 💡 Move your { $piece }.
puzzle-hint-place = 💡 Place your { $piece }.
puzzle-hint-throw = 💡 Throw { $piece }.
puzzle-solved-at-once = 🏆 Solved, at the first try!
puzzle-solved = ✅ Solved.
puzzle-solved-after-solution = ✅ That is it. It does not count, since you have seen the solution.
puzzle-solution = The solution, against the toughest defence:
puzzle-standing = Your puzzle rating is { $level }. { $streak ->
        [0] A new daily puzzle, solved on its day, begins a streak.
        [one] Your streak of daily puzzles is 1 day.
       *[other] Your streak of daily puzzles is { $streak } days.
    }
puzzle-none-left = You have tried every puzzle, but for those that are kept for the coming days.
puzzle-no-seasons = The puzzle leaderboard has no seasons. Leave `season` out.
puzzle-leaderboard = 🧩 **Puzzles solved at the first try**
puzzle-leaderboard-row = `{ $rank }` { $name }: **{ $first }** ({ $all } solved in all)
puzzle-leaderboard-empty = Nobody has solved one here yet.
