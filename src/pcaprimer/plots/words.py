"""The headings of tables and plots, in both languages."""

WORDS = {
    "en": {
        "component": "Component",
        "eigenvalue": "eigenvalue",
        "ratio": "ratio",
        "cumulative": "cumulative ratio",
        "loading": "loading",
        "arrows": "The {} longest of {} arrows",
        "summary": "Explained variance",
        "loadings": "Loadings",
        "heading": "PCA of {rows} rows × {columns} columns ({matrix})",
        "correlation": "standardised",
        "covariance": "not standardised",
    },
    "ja": {
        "component": "主成分",
        "eigenvalue": "固有値",
        "ratio": "寄与率",
        "cumulative": "累積寄与率",
        "loading": "主成分負荷量",
        "arrows": "矢印は {1} 本のうち長い {0} 本",
        "summary": "固有値と寄与率",
        "loadings": "主成分負荷量",
        "heading": "主成分分析：{rows} 行 × {columns} 列（{matrix}）",
        "correlation": "標準化あり",
        "covariance": "標準化なし",
    },
}


def words(lang: str) -> dict[str, str]:
    if lang not in WORDS:
        raise ValueError(f"lang must be 'en' or 'ja', not {lang!r}.")
    return WORDS[lang]
