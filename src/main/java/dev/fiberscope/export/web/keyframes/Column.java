package dev.fiberscope.export.web.keyframes;

import java.io.ByteArrayOutputStream;

/** Whole numbers of one kind, seven bits to a byte. Like numbers side by side compress best. */
final class Column extends ByteArrayOutputStream {
  void add(int natural) {
    int rest = natural;
    for (; rest >= 0x80; rest >>>= 7) {
      write(rest | 0x80);
    }
    write(rest);
  }

  void addSigned(int number) {
    add(number << 1 ^ number >> 31);
  }
}
