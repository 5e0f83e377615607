//===- NodeWriter.h - The printer's state, and the text of each node ------===//
//
// `TypePrinter` decides between a hole, an alias, cached text and spelling a
// node out. `NodeWriter` does the spelling, and goes back to the printer for
// each part.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_IR_PRINT_NODEWRITER_H
#define CAIRN_LIB_IR_PRINT_NODEWRITER_H

#include "IR/Print/AliasTable.h"
#include "cairn/IR/TypePrinter.h"
#include "llvm/ADT/SetVector.h"

#include <array>

namespace cairn {

struct AttrConstraint;

/// What holes are filled from.
struct LateText {
  AliasTable aliases;
  DenseMap<const detail::Node *, unsigned> distinctNumbers;
  /// In the order that they were printed.
  llvm::SetVector<StringRef> usedResources;
};

struct TypePrinter::State {
  /// Text, and the node whose hole follows it, if any.
  struct Piece {
    StringRef text;
    const detail::Node *hole = nullptr;
    AttrStyle style = AttrStyle::Full;
  };
  struct Meeting {
    const detail::Node *node;
    bool canFollowBody;
  };
  /// Points at an earlier copy of a node's text in the chunks.
  struct CachedText {
    const detail::Node *node = nullptr;
    const char *text = nullptr;
    uint32_t size = 0;
    AttrStyle style = AttrStyle::Full;
  };
  static constexpr size_t cacheSize = 512;

  /// Ends the piece that is being printed at `cursor`.
  void closePiece(const char *cursor, const detail::Node *hole = nullptr,
                  AttrStyle style = AttrStyle::Full) {
    if (hole || cursor != pieceStart)
      pieces.push_back(
          {StringRef(pieceStart, cursor - pieceStart), hole, style});
    pieceStart = cursor;
  }

  std::vector<std::unique_ptr<char[]>> chunks;
  size_t nextChunkSize = 512;
  std::vector<Piece> pieces;
  const char *pieceStart = nullptr;
  std::vector<Meeting> meetings;
  /// Direct-mapped by node id, so that its size does not grow with the IR.
  std::array<CachedText, cacheSize> cache;
  /// Set in the printer that fills holes, which leaves none.
  LateText *late = nullptr;
};

class NodeWriter {
public:
  using Style = TypePrinter::AttrStyle;

  explicit NodeWriter(TypePrinter &printer) : out(printer) {}

  /// Spells out a type or an attribute, even if it has an alias.
  void write(const detail::Node *node, Style style);
  /// Returns whether it had to print the bits.
  bool writeFloat(const APFloat &value);
  /// Two upper-case digits for each byte.
  void writeHex(StringRef bytes);

private:
  void writeType(Type type, Style style);
  void writeShapedType(ShapedType type);
  void writeAttribute(Attribute attr, Style style);
  /// All but the type. Returns whether a `Short` style may leave the type out.
  bool writeTypedValue(TypedAttr attr);
  void writeStridedLayout(StridedLayoutAttr layout);
  void writeDistinct(DistinctAttr attr);
  void writeLocation(LocationAttr location);
  void writeDialectNode(const detail::Node *node, Style style);
  void writeDialectBody(const detail::Node *node, const NodeDef &definition);
  void writeParameter(const AttrConstraint &constraint, Attribute value);
  void writeOpaque(const detail::Node *node);

  void writeElements(ElementsAttr attr);
  void writeDenseLiteral(ElementsAttr attr, bool allowHex);
  void writeDenseHex(DenseElementsAttr attr);
  void writeDenseArray(DenseArrayAttr attr, Style style);
  void writeResourceName(StringRef name);
  void writeRawNumber(const char *data, Type type);

  TypePrinter &out;
};

} // namespace cairn

#endif // CAIRN_LIB_IR_PRINT_NODEWRITER_H
