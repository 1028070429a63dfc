"""Help that lists many options under headings."""

import click

# By parameter. One that is not listed comes under the first heading.
_SECTIONS = {
    "Options": "",
    "What to make it from": "blueprint focus tools policy offline guided",
    "Your own database": "database dialect schema_only mask",
    "How hard": "noise_ratio min_tools max_tools queue handbook",
    "Measured difficulty": "solver pass_rate solver_trials solver_base_url",
    "Conversations": "customer customer_base_url",
    "The model": "provider model base_url reasoning_effort max_tokens timeout prompts repairs",
    "Cost and long runs": "max_cost cache requests concurrency max_failures jobs scheduler",
}


class Sectioned(click.Command):
    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        homes = {name: title for title, names in _SECTIONS.items() for name in names.split()}
        rows: dict[str, list[tuple[str, str]]] = {title: [] for title in _SECTIONS}
        for param in self.get_params(ctx):
            if isinstance(param, click.Option) and (record := param.get_help_record(ctx)):
                rows[homes.get(param.name or "", "Options")].append(record)
        for title in filter(rows.get, rows):
            with formatter.section(title):
                formatter.write_dl(rows[title])
