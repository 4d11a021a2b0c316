# Reviews and animations.

command-review = 終わった対局を解析します（勝率の推移・正確度・勝負の分かれ目）
    .name = 解析
    .number = 対局番号。このチャンネルで最後に終わった対局なら省略できます
    .record = ほかの場所の棋譜（UHP・SGF・PGN・夜警の記録）
choice-gif = GIF（1手ずつのアニメーション）
animation = 対局を1手ずつ再生します（全{ $moves }手）。
animation-too-long = この対局は長すぎて、アニメーションにできません（{ $most }手まで）。
just-begun = その対局はもう始まっています。{ $channel } を見てください。

## Refusals

review-still-live = その対局はまだ進行中です。解析できるのは終わった対局だけです。
review-no-moves = その対局では1手も指されていません。
review-which = ここで行われた対局はありません。`番号` を指定するか、`棋譜` をアップロードしてください。
review-too-long = 解析できるのは{ $most }手までの対局です。
review-one-at-a-time = あなたが依頼した別の対局を解析中です。終わってから、もう一度お試しください。

## The summary

button-review = 解析
button-refresh = 更新
button-summary = 解析のまとめ
button-step-through = 1手ずつ見る
button-animation = アニメーション
button-turning-point = ({ $number }) { $turn }手目
button-move-number = { $turn }手目
review-game = 📈 **対局番号{ $number }の解析**
review-upload = 📈 **アップロードした棋譜の解析**
review-progress = { $bar } { $length }手中{ $done }手を解析しました。
    終わるとここに表示します。表示が進まないときは「更新」を押してください。
review-waiting = 解析の順番待ちです（{ $place }番目）。
    終わるとここに表示します。表示が進まないときは「更新」を押してください。
mark-inaccuracy = 疑問手
mark-mistake = 悪手
mark-blunder = 大悪手
mark-missed-win = 勝ちの見逃し
review-accuracy = { $name }：正確度{ $percent }%
review-no-accuracy = { $name }：勝負が決まる前の手が少ないため、正確度は出せません
review-until-leaving = 途中で退出（退出までの手だけを評価）
review-or-stand-in = { $name }またはその代理
review-marks = { $mark }{ $count }回
review-turning-points = { $count ->
        [0] 勝負の分かれ目は見つかりませんでした。
       *[other] 勝負の分かれ目です。ボタンを押して、もっと良い手を探してみましょう。
    }
review-turning-point = { $number }. { $turn }手目 { $name }：{ $mark }（{ $best }% → { $played }%）
review-costliest = { $name }は少しずつ形勢を損ねました。最も大きかったのは{ $turn }手目です（{ $best }% → { $played }%）。
review-in-sight = -# どの手も、その時点で見えていたカードだけで評価しています。
review-graph = 各プレイヤーの勝率のグラフです。{ $stride }手ごとの値は次のとおりです。
    { $lines }

## One move

button-improve = 良い手を探す
button-show-why = 理由を見る
button-better-line = 推奨手の読み筋
button-engine-move = 推奨手を見る
button-played-move = 実戦の手
button-next-turning-point = 次の分かれ目
review-move = { $turn }手目（全{ $length }手）
review-chances = 勝率：{ $chances }
review-marked = {""}**{ $mark }**です。推奨手なら{ $name }の勝率は{ $best }%でした。
review-as-good = これより良い手は見つかりませんでした。
review-wins = この手で、相手がどう受けても勝ちです。
review-lost = この局面では、どの手を選んでも負けです。
review-not-judged = 退出したあとの手なので、評価しません。
review-had-a-win = 推奨手なら、相手がどう受けても勝ちでした。
review-no-difference = 推奨手でも、ほとんど変わりませんでした。
review-wins-later = この手でも勝ちですが、推奨手ならもっと早く勝てました。
review-unmarked = 推奨手なら{ $name }の勝率は{ $best }%でした。
review-played = 🔴 実戦の{ $turn }手目（{ $name }）：{ $play }
review-left-marked = **{ $mark }**です。この手のあとの勝率は{ $percent }%でした。
review-left = この手のあとの勝率は{ $percent }%でした。
review-find-better = {""}**もっと良い手を探しましょう。** 推奨手なら勝率{ $best }%です。
review-find-win = **必ず勝てる手を探しましょう。**
review-same-move = ❌ それは実戦と同じ手です。
review-not-enough = 🟡 実戦より良い手ですが（勝率{ $percent }%）、さらに良い手があります。
    試した手：{ $play }
review-no-better = ❌ 実戦より良くはなりません（勝率{ $percent }%）。
    試した手：{ $play }
review-found-as-good = ✅ 推奨手と同じくらい良い手です（勝率は約{ $percent }%）。
    試した手：{ $play }
review-found-best = ✅ 推奨手と同じ手です。
review-best = 🟢 **推奨手**（勝率{ $percent }%）：{ $play }
why-played = 🔴 **{ $turn }手目・実戦の手**からの読み筋（{ $name }の勝率{ $percent }%）
why-best = 🟢 **{ $turn }手目・推奨手**からの読み筋（{ $name }の勝率{ $percent }%）
why-turn = `{ $number }/{ $length }` { $name }：{ $play }

## Reasons. A fact is a clause, which follows one of the three texts that take it.

reason-wins = { $moves ->
        [1] 推奨手なら、その場で勝ちです。
       *[other] 推奨手なら、相手がどう受けても、あと{ $moves }手で勝てます。
    }
reason-allows-win = { $moves ->
        [1] 実戦の手では、次の1手で{ $colour }の勝ちです。
       *[other] 実戦の手のあとは、どう受けても、あと{ $moves }手で{ $colour }の勝ちです。
    }
reason-played = { $turns ->
        [1] 実戦の手では、
        [2] 実戦の手に最善で応じられると、
       *[other] 実戦の手からの読み筋では、
    }{ $fact }。
reason-best = { $turns ->
        [1] 推奨手なら、
       *[other] 推奨手からの読み筋では、
    }{ $fact }。
reason-now = ここで、{ $fact }。
fact-queen-trapped = { $queen }が動けず、投げて逃がすこともできなくなります
fact-queen-surrounded = { $queen }が囲まれます
fact-pillbug-shut-down = { $colour }は自分の女王蜂を投げられなくなります
fact-pillbug-guards = { $colour }は自分の女王蜂を投げられるようになります
fact-queen-crowded = { $queen }の周り6マスのうち、{ $count }マスが埋まります
fact-queen-eased = { $queen }の周りの駒が{ $count }つに減ります
fact-no-room = { $colour }は新しい駒を置く場所がなくなります
fact-covered = { $piece }がほかの駒の下になり、動けなくなります
fact-pinned = { $piece }が巣をつなぐ駒になり、動けなくなります
fact-blocked = { $piece }の行き先がなくなります
fact-freed = { $piece }が動けるようになります
reason-scores = 推奨手なら、すぐに{ $points }点が入ります（実戦の手は{ $played }点）。
reason-sets-up = 推奨手からの読み筋では、次の手番に{ $cell }で{ $points }点が入ります。
reason-allows-points = 実戦の手からの読み筋では、次の人に{ $points }点が入ります。
reason-spoils = 実戦の手では、{ $area }の特徴がどれもそろわなくなります。

## Exploring and playing on

button-engine-on = 評価を表示
button-engine-off = 評価を隠す
button-play-on = ここから対局
button-play-as = { $side }を持つ
opinion = 🤖 { $colour }の勝率は{ $percent }%です。推奨手：{ $play }
opinion-wins = 🤖 { $colour }はあと{ $moves }手で勝てます。推奨手：{ $play }
review-play-on = この局面（{ $mover }の番）から、**{ $side }**を持って対局しますか？ コンピューターの強さを選ぶと、新しい対局が始まります（レート変動なし・ほかの人にも見えます）。
