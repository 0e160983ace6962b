// For .symbols files, which the build turns into equates for assembly to include.
#ifndef SYMBOLS_H
#define SYMBOLS_H

// A macro or enumerator, under its own name.
#define NUMBER(name) const unsigned name##_ = name;

// The address of a variable or member.
#define ADDRESS(name, address) const unsigned name##_ = (unsigned)(address);

#endif
