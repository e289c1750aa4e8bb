#include "level_identity.h"

#include <QFileInfo>

#include <set>
#include <utility>

namespace zonesmith {
namespace {

/// Each document's token with the files that it was saved as. These outlive the document, as the clipboard does.
std::set<std::pair<std::string, std::string>>& filesOfTokens() {
    static std::set<std::pair<std::string, std::string>> files;
    return files;
}

} // namespace

LevelIdentity::LevelIdentity(Document& document) : document_(&document) {
    connect(&document, &Document::fileStateChanged, this, [this] { filesOfTokens().emplace(token_, file()); });
}

Value LevelIdentity::label() const {
    Object label;
    label.set("document", token_);
    label.set("file", file());
    return label;
}

bool LevelIdentity::matches(const Value& label) const {
    const std::string& token = label["document"].text();
    const std::string own = file();
    return token == token_ || (!own.empty() && (label["file"].text() == own || filesOfTokens().contains({token, own})));
}

std::string LevelIdentity::file() const { return QFileInfo(document_->path()).canonicalFilePath().toStdString(); }

} // namespace zonesmith
