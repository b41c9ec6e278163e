package dev.fiberscope.story;

import java.util.regex.Pattern;

/** Picks the form of a Korean particle by how the word before it is read aloud. */
final class KoreanParticle {
  private static final int FINAL_CONSONANTS = 28;
  private static final int RIEUL = 8;
  private static final Pattern TRAILING_SIGNS = Pattern.compile("[^\\p{L}\\p{N}]+$");
  private static final Pattern READ_WITH_RIEUL = Pattern.compile("(?i)([178]|le?)$");
  private static final Pattern READ_WITH_CONSONANT =
      Pattern.compile("(?i)([036]|[mn]e?|ng|ck|ook|[aeiu]pp?|[^o]op|out|[^e]et)$");

  private KoreanParticle() {}

  static String after(String word, String afterConsonant, String afterVowel) {
    String letters = TRAILING_SIGNS.matcher(word).replaceFirst("");
    char last = letters.isEmpty() ? ' ' : letters.charAt(letters.length() - 1);
    int consonant = last >= '가' && last <= '힣' ? (last - '가') % FINAL_CONSONANTS : 0;
    if (consonant == RIEUL || READ_WITH_RIEUL.matcher(letters).find()) {
      // 으로 is the one particle that treats a final ㄹ as a vowel.
      return afterConsonant.startsWith("으") ? afterVowel : afterConsonant;
    }
    return consonant != 0 || READ_WITH_CONSONANT.matcher(letters).find()
        ? afterConsonant
        : afterVowel;
  }
}
