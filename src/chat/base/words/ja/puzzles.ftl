# Puzzles.

command-puzzle = 問題を解きます（ハイブは詰め問題、夜警は最高得点・自分だけに表示）
    .name = 問題
    .which = 今日の問題（既定）、自分のレベルに合った次の問題、自分の対局からの復習
    .game = どのゲームの問題か。「今日の問題」はハイブだけです
option-which = 種類
choice-daily = 今日の問題
choice-next = レベルに合った次の問題
choice-puzzles = 詰め問題
command-admin-puzzles = このチャンネルに「今日の問題」を毎日投稿します（日本時間9時）
    .name = 今日の問題
    .show = Falseで投稿をやめます
admin-set-puzzles = { $admin }がこのチャンネルに「今日の問題」を設定しました。このあと1問、以後は毎日UTC0時（日本時間9時）に投稿します。
admin-set-no-puzzles = { $admin }がこのチャンネルの「今日の問題」を止めました。

button-solve = 解く
button-solution = 答えを見る
button-again = もう一度解く
button-next-puzzle = 次の問題
button-other-puzzle = ほかの問題
button-costs-rating = { $label }（レートが下がります）
button-daily-puzzle = 今日の問題
button-puzzle-leaderboard = ランキング
puzzle-daily = 🧩 **{ $date }の問題**
puzzle-numbered = 🧩 **第{ $number }問**・{ $game }
puzzle-day-ends = -# 次の問題への切り替えは{ $when }です。
puzzle-task = {""}**{ $colour }**の番です。{ $moves ->
        [1] 次の1手で勝てます。
       *[other] あと{ $moves }手で勝てます（相手の手は数えません）。
    }
puzzle-task-points = {""}**続けて{ $moves }枚置いて、最高得点の{ $points }点を取りましょう。** ほかの人の手番はなく、1枚取るごとに、残りのカードが左へ詰められます。
puzzle-task-more = {""}**あと{ $moves }枚で、残り{ $points }点を取りましょう。**
puzzle-solvers = { $count ->
        [0] このサーバーでは、まだ誰も解いていません。
       *[other] このサーバーでは{ $count }人が解きました。
    }試した手は、ほかの人には見えません。
puzzle-known = -# すでに終えた問題なので、レートは変わりません。
puzzle-late = -# 出題日を過ぎているため、連続記録には数えません。
puzzle-turn = { $colour }：{ $play }
puzzle-right = ✅ 正解です。相手は最も粘る手で受けました。
    { $defence }
puzzle-on-course = ✅ ここまで正解です。
    { $play }
puzzle-wrong = ❌ その手では{ $moves ->
        [1] 勝ちにならない
       *[other] { $moves }手で勝ちきれない
    }ため、局面を戻しました。
    試した手：{ $play }
puzzle-short = ❌ その手では合計{ $points }点までしか取れないため、局面を戻しました。
    試した手：{ $play }
puzzle-escape = たとえば、次の受けがあります。
    { $play }
puzzle-hint-move = 💡 動かす駒は{ $piece }です。
puzzle-hint-place = 💡 置く駒は{ $piece }です。
puzzle-hint-throw = 💡 投げる駒は{ $piece }です。
puzzle-hint-card = 💡 取るカードは「{ $card }」です。
puzzle-solved-at-once = 🏆 一発正解です！
puzzle-solved = ✅ 解けました。
puzzle-solved-again = ✅ 解けました。すでに終えた問題なので、記録は変わりません。
puzzle-solved-after-solution = ✅ そのとおりです。答えを見たあとなので、記録には数えません。
puzzle-solution = 正解の手順です（相手は最も粘る受けを選びます）。
puzzle-solution-points = { $points }点を取る手順の例です。
puzzle-rating = あなたの問題レート（{ $game }）は{ $level }です。
puzzle-streak = { $streak ->
        [0] 新しい「今日の問題」をその日に解くと、連続記録が始まります。
       *[other] 「今日の問題」の連続記録は{ $streak }日です。
    }
recall-comes-back = -# この局面は{ $when }にまた出題します。
recall-none-due = いま復習する局面はありません。次の出題は{ $when }です。
recall-none = 復習できる局面がまだありません。このサーバーで初手から指した対局を `/解析` すると、勝負の分かれ目がここで出題されます。
recall-none-in = { $game }で復習できる局面がまだありません。このサーバーで初手から指した対局を `/解析` してください。
recall-title = 🧩 **対局番号{ $number }の復習**
puzzle-none-left = いま出題できる問題には、すべて挑戦しました。
puzzle-no-seasons = 問題のランキングにシーズンはありません。`シーズン` を指定せずに実行してください。
puzzle-leaderboard = 🧩 **一発正解ランキング**
puzzle-leaderboard-row = `{ $rank }` { $name }：**{ $first }問**（正解は全部で{ $all }問）
puzzle-leaderboard-empty = このサーバーでは、まだ誰も解いていません。
