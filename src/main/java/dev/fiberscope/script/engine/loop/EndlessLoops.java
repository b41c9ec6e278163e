package dev.fiberscope.script.engine.loop;

import com.oracle.js.parser.TokenType;
import com.oracle.js.parser.ir.BaseNode;
import com.oracle.js.parser.ir.BinaryNode;
import com.oracle.js.parser.ir.CallNode;
import com.oracle.js.parser.ir.Expression;
import com.oracle.js.parser.ir.ForNode;
import com.oracle.js.parser.ir.FunctionNode;
import com.oracle.js.parser.ir.IdentNode;
import com.oracle.js.parser.ir.LoopNode;
import com.oracle.js.parser.ir.UnaryNode;
import java.util.Set;
import java.util.stream.Collectors;

/** Guesses from a loop's text whether it will never end, or is only long. */
public final class EndlessLoops {
  private EndlessLoops() {}

  /** Whether an offset of the file lies in a loop that nothing seems to end. */
  public static boolean surround(int offset, FunctionNode file) {
    return SyntaxTrees.all(LoopNode.class, file)
        .filter(loop -> offset >= loop.getStart() && offset < loop.getFinish())
        .anyMatch(EndlessLoops::looksEndless);
  }

  private static boolean looksEndless(LoopNode loop) {
    Expression test = loop.getTest() == null ? null : loop.getTest().getExpression();
    if (test == null) {
      return !(loop instanceof ForNode each && each.isForInOrOf());
    }
    Set<String> changed =
        SyntaxTrees.all(Expression.class, loop)
            .map(EndlessLoops::changedBy)
            .collect(Collectors.toSet());
    return countsTheWrongWay(loop, test)
        || (SyntaxTrees.all(CallNode.class, test).findAny().isEmpty()
            && SyntaxTrees.all(IdentNode.class, test)
                .noneMatch(variable -> changed.contains(variable.getName())));
  }

  private static boolean countsTheWrongWay(LoopNode loop, Expression test) {
    if (!(loop instanceof ForNode counted
        && counted.getModify() != null
        && counted.getModify().getExpression() instanceof UnaryNode step
        && test instanceof BinaryNode comparison
        && comparison.getLhs() instanceof IdentNode counter
        && counter.getName().equals(changedBy(step)))) {
      return false;
    }
    boolean up = step.isTokenType(TokenType.INCPOSTFIX) || step.isTokenType(TokenType.INCPREFIX);
    return (up ? Set.of(TokenType.GT, TokenType.GE) : Set.of(TokenType.LT, TokenType.LE))
        .contains(test.tokenType());
  }

  /** The variable that an expression assigns to or calls a method of; else empty. */
  private static String changedBy(Expression expression) {
    return switch (expression) {
      case BinaryNode binary when binary.isAssignment() -> rootOf(binary.getLhs());
      case UnaryNode unary when unary.isAssignment() -> rootOf(unary.getExpression());
      case CallNode call -> rootOf(call.getFunction());
      default -> "";
    };
  }

  private static String rootOf(Expression path) {
    return switch (path) {
      case IdentNode variable -> variable.getName();
      case BaseNode member -> rootOf(member.getBase());
      default -> "";
    };
  }
}
