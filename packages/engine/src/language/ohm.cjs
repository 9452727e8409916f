// Ohm builds its own grammar as it loads, which would slow the start of every run. Only `require` can put that off.
exports.loadOhm = () => require('ohm-js')
