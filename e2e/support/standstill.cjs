// For the pictures of the layout tour: with a clock that stands still and known seeds, two runs look the same.
const crypto = require('node:crypto');

let drawn = 0;
Date.now = () => Date.parse('2027-01-08T12:00Z');
crypto.randomBytes = (size) => crypto.createHash('sha512').update(`${drawn++}`).digest().subarray(0, size);
