### 从图片中识别题目。

photo-not-picture = 这不是图片。请使用 JPEG、PNG、WebP 或 GIF 文件。
photo-format = 这里无法打开 { $format } 图片。请另存为 JPEG 或 PNG，或者截个图再试。
photo-damaged = 图片打不开：文件已损坏或不完整。
photo-too-large = 这张图片有 { $width }×{ $height } 像素，超过了 { $most } 兆像素的上限。请裁剪或缩小后再试。
photo-file-too-large = 图片文件不能超过 { $most } MB。
photo-wrong-input = 图片必须是 Blob、Uint8Array、ImageData 或 ImageBitmap，而不是 { $value }。
photo-corners = 四个角必须是依次围住盘面、连线不交叉的四个点，每个点有 x 和 y 两个坐标。
photo-no-grid = 图片里没有找到数独。请把整个盘面拍全、拍清楚。
photo-size = 这个盘面像是 { $size }×{ $size }。只能识别 4×4、6×6、9×9 和 16×16，而且盘面要拍全。
photo-killer = 这像是杀手数独。图片里的笼无法识别，请手动输入。
photo-jigsaw = 这像是锯齿数独。图片里的不规则区域无法识别，请手动输入。
photo-failed = 图片识别失败：{ $reason }。
photo-doubts = 有 { $count } 格可能识别有误，请对照图片核对：{ AND($cells) }。
