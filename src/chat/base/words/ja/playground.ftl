# The playground's page.

playground-channel = 対局室
playground-direct = ボットとのDM
playground-channels = チャンネル
playground-player = あなた
playground-language = 言語
playground-welcome = 8人の架空のプレイヤーで hivewatch を試せます。管理者は Amber です。1人で両方を持つには、誰かに挑戦してから、上でプレイヤーを切り替えてください。
playground-placeholder = / でコマンドを表示
playground-send = 送信
playground-true = はい オン あり
playground-false = いいえ オフ なし
playground-private = これはあなただけに表示されています
playground-offline = プレイグラウンドが応答しません。再接続しています…
playground-unsent = 応答がありませんでした。反映されているか確かめてから、もう一度お試しください。
playground-no-command = そのようなコマンドはありません。/ を入力すると一覧が出ます。
playground-unfinished = コマンドが途中です。続きを候補から選んでください。
playground-missing = 「{ $option }:」を指定してください（{ $about }）。
playground-repeated = 「{ $option }」が2回指定されています。
playground-bad-value = 「{ $option }」に「{ $text }」は指定できません。候補から選んでください。
playground-out-of-range = 「{ $option }」には{ $least }〜{ $most }の数を指定してください。
playground-too-long = 「{ $option }」は{ $most }文字までです。
playground-no-file = 「{ $option }」は入力欄の上でファイルを選び、コロンの後には何も書かないでください。
playground-stray = このコマンドでは「{ $text }」を使えないため、送信していません。
playground-ambiguous = 「{ $text }」がどのオプションの値か分かりません。次のどれかを前に付けてください：{ $options }
