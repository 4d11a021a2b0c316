# Hive.

bug-queen = 女王蜂
    .moves = 女王蜂は1マスだけスライドします。
    .brief = 女王蜂
bug-spider = クモ
    .moves = クモは後戻りせず、ちょうど3マススライドします。
    .brief = クモ
bug-beetle = クワガタ
    .moves = クワガタは1マス進み、駒の上にも登れます。
    .brief = クワガタ
bug-grasshopper = バッタ
    .moves = バッタは一直線に駒を跳び越え、最初の空きマスに降ります。
    .brief = バッタ
bug-ant = アリ
    .moves = アリは巣の周りを何マスでもスライドします。
    .brief = アリ
bug-mosquito = 蚊
    .moves = 蚊は接している駒と同じ動きをし、巣の上ではクワガタとして動きます。
    .brief = 蚊
bug-ladybug = テントウムシ
    .moves = テントウムシは巣の上を2マス進み、3マス目で降ります。
    .brief = テントウ
bug-pillbug = ダンゴムシ
    .moves = ダンゴムシは1マススライドするか、隣の駒を自分の隣の空きマスへ投げます。
    .brief = ダンゴムシ

piece-numbered = { $bug }{ $number }
piece-of = { $colour }の{ $piece }
place-first = 中央
place-on-top = { $piece }の上
place-east = { $piece }の右
place-south-east = { $piece }の右下
place-south-west = { $piece }の左下
place-west = { $piece }の左
place-north-west = { $piece }の左上
place-north-east = { $piece }の右上

## The words that /move understands, separated by spaces

typed-queen = 女王蜂 女王バチ 女王 ハチ
typed-spider = クモ 蜘蛛
typed-beetle = カブトムシ クワガタムシ クワガタ
typed-grasshopper = バッタ
typed-ant = 兵隊アリ アリ 蟻
typed-mosquito = 蚊 カ
typed-ladybug = テントウムシ てんとう虫
typed-pillbug = ダンゴムシ だんご虫
typed-white = 白の 白
typed-black = 黒の 黒
typed-own = 自分
typed-theirs = 相手
typed-left = 左
typed-right = 右
typed-above = 斜め上
typed-below = 斜め下 下
typed-top = 上
typed-beside = 隣 となり
typed-move = 動かします 動かす 動かして 移動します 移動する 移動
typed-place = 新しい 手駒の 置きます 置く 置いて
typed-throw = 投げます 投げる 投げて
typed-fillers = を に へ で の 番 マス 、 。
typed-pass = パス

## Announcements

hive-base = 基本セット
hive-with = { $bugs }あり
hive-and = ・
hive-opening-free = 初手自由
hive-opening-tournament = 大会ルール
hive-placed = { $name }が{ $piece }を{ $place }に置きました。
hive-moved = { $name }が{ $piece }を{ $place }へ動かしました。
hive-threw = { $name }が{ $piece }を{ $from }から{ $place }へ投げました。
hive-the-thrower = 自分の{ $thrower }
hive-passed = { $name }は指せる手がないため、パスします。
hive-turn = { $names }の番です（{ $colour }・{ $turn }手目）。
hive-turn-queen = { hive-turn }この手番で女王蜂を置かなければなりません。
hive-surrounded = { $colour }の女王蜂が囲まれました。
hive-both-surrounded = 両方の女王蜂が同時に囲まれました。
hive-repetition = 同じ局面が3回現れました（{ $turns }手目の後）。
hive-alt = ハイブ。白：{ $white }、黒：{ $black }。
hive-alt-cells = { $colour }の番。マスの番号：{ $cells }。
hive-alt-rows = 駒（上の段から順に）：{ $rows }。
hive-label-place = { $piece }を置く
hive-label-move = { $piece }を動かす
hive-label-throw = { $piece }を投げる
hive-label-pass = パス
hive-foretold = { $piece }を{ $place }{ $verb ->
        [place] に置く
        [throw] へ投げる
       *[move] へ動かす
    }
hive-whole-move = { $action }：{ $place }

## Refusals

hive-unreadable = 「{ $text }」から駒を読み取れません。`アリ 17` や `wA1 -bQ` のように、駒とマスを指定してください。
hive-unreadable-cell = 「{ $text }」はマスとして読み取れません。盤面の番号か、`相手の女王蜂の左`、`-bQ` のように指定してください。
hive-no-such-cell = この手番のマスの番号は1から{ $last }までです。
hive-no-destination = 駒の行き先も指定してください。盤面の番号か、`-bQ` のような表記が使えます。
hive-none-left = 手駒に{ $bug }は残っていません。
hive-already-placed = その{ $bug }はすでに盤上にあるため、置けません。
hive-not-in-play = その{ $bug }は盤上にないため、動かすことも投げることもできません。
hive-two-verbs = 「動かす」「置く」「投げる」は、どれか1つだけ指定してください。
hive-only-thrown = { $piece }は、自力ではそこへ行けません。投げる場合は `投げる` と入力してください。
hive-each-reason = - { $action }：{ $reason }
hive-ambiguous = 読み取り方が複数あります。指したい手を、次のように入力してください。
hive-or-piece = { $piece }のことでしたら、続けて行き先の番号も入力してください。
hive-cannot-pass = パスできるのは指せる手がないときだけで、その場合は自動でパスします。
hive-not-in-game = この対局では{ $bug }を使いません。
hive-not-yours = その{ $bug }は相手の駒です。動かせるのは、隣にいるダンゴムシで投げる場合だけです。
hive-unknown-reference = { $piece }は盤上にないため、行き先の目印にできません。
hive-out-of-order = 同じ種類の駒は番号順に置きます。次は{ $next }です。
hive-queen-too-early = 大会ルールでは、初手に女王蜂を置けません。
hive-queen-due = 自分の4回目の手番なので、女王蜂を置かなければなりません。
hive-queen-not-placed = 女王蜂を置くまでは、駒を動かすことも投げることもできません。
hive-placed-on-top = 新しい駒は空きマスにしか置けません。そのマスには駒があります。
hive-touches-enemy = 新しい駒は、相手の駒に接するマスには置けません。
hive-nowhere-to-place = 置ける場所がありません。自分の駒の隣の空きマスが、すべて相手の駒に接しています。
hive-detached = そのマスは巣に接していません。
hive-already-there = その{ $bug }はすでにそのマスにいます。
hive-covered = その{ $bug }は{ $by }の下にいるため、動けません。
hive-covered-pillbug = そのダンゴムシは{ $by }の下にいるため、動くことも投げることもできません。
hive-stunned = その{ $bug }は投げられた直後なので、この手番では動くことも投げることもできません。
hive-splits = その{ $bug }を持ち上げると、巣が分断されてしまいます。
hive-cannot-climb = その{ $bug }は、ほかの駒の上には止まれません。
hive-gate = 隙間が狭すぎて、その{ $bug }は通り抜けられません。
hive-loses-touch = その{ $bug }は移動の途中で巣から離れてしまいます。
hive-out-of-reach = その{ $bug }はそこへは行けません。{ $rule }
hive-nothing-to-copy = その蚊は蚊にしか接していないため、動けません。
hive-just-moved = その{ $bug }は直前の手番で動いたため、投げられません。
hive-throw-from-stack = その{ $bug }はほかの駒と重なっているため、投げられません。
hive-throw-out-of-reach = 投げた駒は、{ $bug }の隣の空きマスに降ろさなければなりません。
hive-no-landing = { $bug }の隣に空きマスがないため、投げた駒を降ろせません。
hive-no-thrower = その{ $bug }は投げられません。隣に、自分のダンゴムシ（またはその能力を持つ蚊）がいません。
hive-nowhere-to-go = その{ $bug }には行けるマスがありません。{ $rule }

## The picker

hive-pick-piece = 駒を選んでください。「+」は手駒から置く駒です。
hive-pick-new-piece = 置く駒を選んでください。
button-why = 使えない駒の理由
hive-pick-stuck = これらの駒は今は使えません。選ぶと理由を表示します。
hive-pick-cell = { $action }先の番号を選んでください。
hive-pick-cell-or-throw = { $piece }の行き先の番号か、投げる駒を選んでください。
hive-pick-throw = { $piece }は動けませんが、隣の駒を投げられます。投げる駒を選んでください。
button-cells = { $first }〜{ $last } ▸
hive-will-place = { $piece }を{ $place }に置きます。
hive-will-move = { $piece }を{ $place }へ動かします。
hive-will-throw = { $thrower }で{ $piece }を{ $place }へ投げます。
hive-preview = { $play }指したあとの盤面は次のとおりです。
hive-preview-wins = 🏆 この手で勝ちになります。
hive-preview-loses = ⚠️ この手は自分の女王蜂を囲むため、負けになります。
hive-preview-both = ⚠️ この手は両方の女王蜂を囲むため、引き分けになります。
hive-preview-repeats = ⚠️ この手で同じ局面が3回目となり、引き分けになります。
