// A second or so of calls, objects, strings and sorting, for Duktape.
function fibonacci(n) {
  return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2);
}

var counts = {};
var seed = 1;
for (var i = 0; i < 20000; i++) {
  seed = (seed * 75 + 74) % 65537;
  var word = "w" + (seed % 2000).toString(36);
  counts[word] = (counts[word] || 0) + 1;
}
var words = Object.keys(counts).sort();
var text = JSON.stringify(counts).replace(/w(.)/g, "$1_");
[fibonacci(24), words[1000], text.length].join(" ");
