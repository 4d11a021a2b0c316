# What is said about any game.

list-separator = 、
and-more = …ほか{ $count }件
title = { $game }（{ $details }）
terms-rated = レート戦
terms-casual = フリー戦
terms-takebacks = 合意で待った可
terms-free-takebacks = 待ったは自由
terms-no-takebacks = 待った不可
terms-vacation = 休暇中は時計停止
terms-no-vacation = 休暇中も時計は進行
terms-private = 自分だけの練習
goal-hive = 🎯 相手の女王蜂を6方向すべて囲むと勝ちです。
goal-nightwatch = 🎯 得点の高い人の勝ちです。縦・横・四隅の2×2の4枚で、人種・武器・信仰のどれかが全部同じか全部違うと得点になります。
person = { $name }さん
seat-number = プレイヤー{ $number }
stand-in = { $name }の代理
points = { $points }点

## Announcements

proposed = { $name }が{ $game }の対局を申し込みました。
proposed-by-nobody = { $game }の対局者を募集しています。
invited = { $names }、対局を受けますか？
open-seats = 空席は{ $count }つです。
joined = { $name }が参加しました。
unrated-now = コンピューターが入るため、レートは変動しません。
moves-left-out = この前にも手が続きましたが、ここには書ききれません。
declined-seat = { $name }が辞退し、席が空きました。
gave-up-seat = { $name }が退出し、席が空きました。
seating = 席順：{ $seats }
seat-open = 空席
seated = { $name }（{ $seat }）
started = { $game }を始めます。{ $players }
resigned = { $name }が投了しました。
left-to-stand-in = { $departed }順位は最下位となり、残りの手番は代理がプレイします。
may-come-back = { $name }は席に戻れます。順位は最下位のままです。
returned = { $name }が席に戻りました。順位は最下位のままです。
declined = { $name }が辞退しました。
withdrawn = { $name }が申し込みを取り下げました（対局番号{ $number }）。
aborted-left = { $name }が序盤で退出しました。
won = 🏆 { $name }の勝ちです！
drawn = 🤝 引き分けです。
placed = { $place }位 { $name }
placed-last-for-leaving = 途中退出のため、得点にかかわらず最下位
rating-change = レート { $before } → { $after }（{ $change }）
unrated-casual = フリー戦のため、レートは変動しません。

## Buttons

button-accept = 受ける
button-accept-or-join = 受ける・参加する
button-join = 参加する
button-decline = 辞退する
button-confirm = 決定
button-cancel = やめる
button-move = 指す
button-move-cards = カードを置く
button-come-back = 席に戻る
button-next-game = 次へ：{ $game }（{ $names }）
button-back = 戻る
button-more = その他
button-resign = 投了
button-offer-draw = 引き分けを提案
button-ask-undo = 待ったを申し込む
button-take-back = 待った
button-rules = ルール
button-fill-seats = コンピューターを入れて開始

## Private answers

done = 受け付けました。
done-queued = チャンネルの未送信メッセージに続けて投稿されます。
done-elsewhere = { $channel }でお知らせします。
played = 手を確定しました。
played-again = 続けてあなたの番です。
played-waiting = { $count ->
        [0] あなたを待っている対局は、ほかにありません。
       *[other] ほかに{ $count }局があなたを待っています。
    }
pick-plays-at-once = 押すとすぐに確定します（警告がある手を除く）。
cancelled = 取りやめました。何も変わっていません。
to-move = 手番：{ $names }
your-score = あなたの得点：{ $points }点
confirm-abort = この対局を中止しますか？ まだ本格的に始まっていないので、レートは変動しません。
confirm-forfeit = この対局を放棄しますか？ 全員が最初の手を終える前なので、大会では不戦敗となり、あなたのレートは変動しません。その回（リーグ戦では全対局）で1手もプレイしないと、棄権扱いになります。
confirm-leave-ruled = この対局を放棄しますか？ 全員が最初の手を終える前なので、あなたのレートは変動しません。大会では運営の裁定がそのまま有効です。
button-leave-other = 対局番号{ $number }（{ $game }）にする
confirm-leave = この対局から退出しますか？ 順位は最下位となり、残りの手番は代理がプレイします。
confirm-resign = 投了しますか？ 負けとして記録されます。
confirm-resign-private = 投了しますか？ 後から解析でき、新しい対局も始められます。
confirm-give-up-seat = 席を空けますか？ 対局はまだ始まっていないので、ほかの人が参加できます。
leaving-changed = ⚠️ 確認の後に対局の状況が変わったため、まだ退出していません。
record-attached = 対局番号{ $number }の記録です。
export-queen-first = 初手に女王蜂を置いた対局のため、MzingaViewerでは開けません。
record-is-secret = 記録には山札の順番が含まれるため、終局後にお渡しします。

## Refusals

no-game = ここでは対局が行われていません。`/ホーム` か `/対局` で始められます。
level-without-computers = `強さ` はコンピューター用ですが、この指定ではコンピューターの席がありません。
no-such-game = このサーバーに対局番号{ $number }の対局はありません。
plays-elsewhere = ここにあなたの対局はありません。対局中の{ $count }局：{ $channels }
channel-busy = ここではすでに対局中で、別の対局のスレッドも作れません。終局を待つか、別のチャンネルで始めてください。
challenged-self = 自分には挑戦できません。ほかの人を選ぶか、相手を決めずに募集してください。
challenged-bot = ボットのアカウントとは対局できません。人を選ぶか、相手を空欄にするか、コンピューターの強さを指定してください。
invited-twice = 同じ人が2回指定されています。
too-many-players = 席の数より多くのプレイヤーが指定されています。自分とコンピューターも人数に含まれます。
already-seated = すでにこの対局に参加しています。
not-invited = この招待はほかの人宛てです。
already-started = この対局はすでに始まっていて、空席はありません。
no-open-seat = この対局に空席はありません。
not-started = この対局は参加者を待っているところで、まだ始まっていません。
game-over = この対局は終了しています。
number-reused = データをバックアップから復元したため、このボタンの対象は失われました。現在の対局は `/対局一覧` で確認できます。
game-aborted = この対局は中止され、結果はありません。
not-a-player = あなたはこの対局に参加していません。
not-the-starter = この操作ができるのは、対局を始めた人だけです。
has-left = あなたはこの対局から退出しました。席は代理が引き継いでいます。
has-left-for-now = 時間切れのため、席は代理が引き継いでいます。`/参加` で席に戻れます。
not-your-turn = あなたの手番ではありません。
not-your-turn-but = あなたの手番ではありません。{ $names }の手を待っています。
stale = それは以前の手番のものなので、この操作では何も変わっていません。最新の盤面を使ってください。
unknown-request = そのコマンドやボタンには対応していません。Discordを再読み込みして、もう一度お試しください。
old-button = そのボタンは古いため、何も変更されていません。現在の状況は次のとおりです。
storage-failed = データベースを利用できず、この操作は保存されなかった可能性があります。対局のデータは無事です。しばらくしてからやり直し、直らなければボットの運営者にお知らせください。
apology = ボット側で問題が起きました。対局のデータは無事です。`/盤面` で確認して、もう一度お試しください。
busy = 前の操作をまだ処理しています。終わってから、もう一度お試しください。
double-tap = 続けて2回押されたため、最初の1回だけ受け付けました。
plan-was-cleared = 対局が予約と違う展開になったため、予約を取り消しました。

## Terms that cannot apply

unmet-rated = ⚠️ レート戦にできるのは、人同士で最初から指す、ヒントなしの対局だけです。
unmet-clock = ⚠️ 自分だけの練習には、持ち時間がありません。
unmet-takebacks = ⚠️ 夜警では待ったができません。
unmet-vacation = ⚠️ 休暇で止まるのは持ち時間が1日以上の時計だけなので、この対局は止まりません。
unmet-thread = ⚠️ スレッドを作れるのはテキストチャンネルの公開対局だけなので、この対局では作りません。
unmet-no-thread = ⚠️ このチャンネルはロビーか対局中のため、この対局はスレッドで行います。

## Continuing from a record

terms-continued = 棋譜の続き・レート変動なし
unrated-continued = 棋譜の続きから始めた対局のため、レートは変動しません。
upload-failed = ファイルをダウンロードできませんでした。もう一度お試しください。
upload-too-large = ファイルが1MBを超えています。1局分の棋譜はもっと小さいはずです。
upload-several = ファイルに複数の対局が入っています。1局だけをアップロードしてください。
upload-finished = その対局はすでに終局しているため、続きは指せません。
upload-other-game = { $game }の棋譜ではありません。
upload-other-expansions = その棋譜の拡張は「{ $own }」で、指定されたものと違います。続きを指すには、拡張を指定しないでください。
upload-other-opening = その棋譜では初手に女王蜂が置かれていて、大会ルールに合いません。続きを指すには、初手を指定しないでください。
record-unknown-format = ファイルに対局が見つかりません。UHPのゲーム文字列、BoardSpaceのSGF、PGNを読み込めます。
record-other-game = { $name }は別のゲームで、対応していません。
record-too-long = その対局は{ $turns }手を超えています。
record-bad-notation = 読み取れない表記です。
record-unbalanced = コメントか変化手順のかっこが対応していません。
record-black-first = この対局は黒が先手です。読み込めるのは白が先手の対局だけです。
record-edit-mode = BoardSpaceの編集モードで置かれた駒があるため、手順として読み込めません。
record-at-move = 棋譜の{ $number }手目（{ $text }）に誤りがあります。{ $reason }
record-at-line = 棋譜の{ $number }行目（{ $text }）に誤りがあります。{ $reason }

## Games with no result

aborted = { $why }対局は中止となり、レートは変動しません。
expired = { $name }の募集は、期限までに参加者がそろいませんでした。
aborted-timed-out = { $name }が序盤で時間切れになりました。
aborted-deserted = 全員が時間切れになりました。
aborted-no-room = スレッドを作成できず、このチャンネルでは別の対局が行われています。
aborted-channel-unusable = このチャンネルに90日間投稿できませんでした。

## Computer opponents

computer = コンピューター（{ $level }）
computer-numbered = コンピューター{ $number }（{ $level }）
terms-computer = レート変動なし
unrated-computer = コンピューターが参加した対局のため、レートは変動しません。
button-hint = ヒント
hint = 💡 { $preview }
no-hints = この対局で使えるヒントはありません。
terms-hints = { $seats }にヒント{ $count }回
hints-left = ヒントを使ったことは、次の手と一緒に表示されます（残り{ $count }回）。
hint-taken = 💡 { $name }がヒントを使いました（残り{ $count }回）。
unmet-hints = ⚠️ ヒントの回数は、相手が人のときだけ指定できます。コンピューターだけの対局では何回でも使えます。
level-beaten = 勝利した最高レベル（全{ $levels }段階）：{ $level }
level-named = レベル{ $number }（{ $name }）
level-not-counted = レベルの記録に入るのは、ヒントも待ったも使っていないと確認できる対局だけです。この対局は入りません。
button-next-level = 次は「{ $level }」
private-is-solo = 自分だけの練習の相手はコンピューターだけです。人を招待したり、席を空けたりはできません。
private-resumed = 対局中の練習があります。新しく始めるには、終局するか、**その他**から投了してください。
