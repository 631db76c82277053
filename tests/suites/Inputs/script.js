// Reaches Duktape's compiler, collector, regular expressions, number
// conversions, and its exceptions, which are longjmp.
var results = [];

function fibonacci(n) {
  return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2);
}
results.push(fibonacci(15));

var words = "the quick brown fox jumps over the lazy dog".split(/\s+/);
var joined = words.sort().join("-");
results.push(joined.replace(/([aeiou])(.)/g, "$2$1"));

var tree = JSON.parse('{"a": [1, 2.5e-7, {"b": null}], "c": "\\u00e9"}');
results.push(JSON.stringify(tree), encodeURIComponent(tree.c));

results.push(0.1 + 0.2, Math.sqrt(2), (1 / 3).toFixed(12), Math.pow(2, 70));
results.push((255.5).toString(2), -7 % 3, -1 >>> 3, Math.sin(1).toFixed(12));
results.push(new Date(Date.UTC(2000, 1, 29, 12)).toISOString());

try {
  results.missing.property = 1;
} catch (error) {
  results.push(error.name);
}

var cycles = 0;
for (var i = 0; i < 2000; i++) {
  var node = { text: "node " + i };
  node.self = node;
  cycles += node.self.text.length;
}
results.push(cycles);

results.join("\n");
