"""Any table as a CSV, XLSX or PDF file."""
