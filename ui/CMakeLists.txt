sources_below(sources)
add_library(ui STATIC ${sources})
set_target_properties(ui PROPERTIES AUTOMOC ON)
target_link_libraries(ui PUBLIC core Qt6::Widgets PRIVATE Qt6::Charts Qt6::Svg)
target_compile_definitions(ui PUBLIC QT_NO_KEYWORDS CACHESTORM_VERSION="${PROJECT_VERSION}")
target_precompile_headers(ui PRIVATE
    <QAbstractButton> <QApplication> <QBoxLayout> <QLabel> <QMenu> <QPainter> <QPushButton> <QTimer> <qevent.h>
    <deque> <fmt/format.h>)

file(GLOB translations CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/translations/*.ts")
qt_add_lrelease(ui TS_FILES ${translations} QM_FILES_OUTPUT_VARIABLE compiled OPTIONS -silent)
qt_add_resources(ui translations PREFIX /translations BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES ${compiled})
qt_add_resources(ui icon PREFIX / BASE ../resources FILES ../resources/cachestorm.svg)
