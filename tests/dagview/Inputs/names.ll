; Names that mean something in DOT, SVG, HTML, a path or a shell.
@"</script><script>document.title='ran'</script>" = global i32 1
@"a\22b\5CN{c|d}&lt;\0A\FF" = global i32 2

define i32 @"../../escape"() {
"<img src=x onerror=alert(1)>":
  %a = load i32, ptr @"</script><script>document.title='ran'</script>"
  %b = load i32, ptr @"a\22b\5CN{c|d}&lt;\0A\FF"
  %c = add i32 %a, %b
  ret i32 %c
}

define void @index.html() {
  ret void
}

define void @twin() {
  ret void
}

define void @Twin() {
  ret void
}
